import { SHARED_API } from "./actions/api.ts";
import { ODD_API } from "./actions/odd/api.ts";
import { WEAVER_API } from "./actions/weaver/api.ts";
import { createExtras, createFoes, openPalette, openPaste } from "./on-demand.ts";
import { shortcut } from "./prep/hotbar.ts";

/** `game.system.api`, which macros and modules rely on. */
export function registerApi(): void {
  const api = {
    weaver: { ...WEAVER_API, createExtras },
    odd: { ...ODD_API, createFoes },
    ...SHARED_API,
    shortcut,
    openPalette,
    openPaste,
  };
  Hooks.once("init", () => void Object.assign(game.system, { api }));
}
