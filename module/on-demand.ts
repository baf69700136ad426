// Most tabs never use these, so their code is fetched on first use. Each import here is a chunk of the build.
import type { Created } from "./actions/paste.ts";

export async function createExtras(text: string): Created {
  return (await import("./prep-tools.ts")).createExtras(text);
}

export async function createFoes(text: string): Created {
  return (await import("./prep-tools.ts")).createFoes(text);
}

export async function openPalette(): Promise<void> {
  return (await import("./prep-tools.ts")).openPalette();
}

export async function openPaste(): Promise<unknown> {
  return (await import("./prep-tools.ts")).openPaste();
}

export async function openSystemCheck(): Promise<unknown> {
  return (await import("./system-check.ts")).systemCheck.render({ force: true });
}
