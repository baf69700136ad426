import { say } from "../rules/phrase.ts";
import { buttonFor } from "../ui/dom.ts";
import { registerEnricher } from "./enricher.ts";
import { dropOnHotbar } from "./hotbar.ts";

type Open = () => Promise<unknown>;

function addPaletteTool(controls: foundry.applications.ui.SceneControls.Control, open: Open): void {
  controls.tools.woundPalette = {
    name: "woundPalette",
    order: Object.keys(controls.tools).length + 1,
    title: "WNS.Palette.title",
    icon: "fa-solid fa-droplet",
    button: true,
    onChange: () => void open(),
  };
}

function addPasteButton(directory: HTMLElement, open: Open): void {
  if (!game.user.can("ACTOR_CREATE") || directory.querySelector(".wns-paste-button")) return;
  const look = { label: say("WNS.Paste.title"), icon: "paste", className: "wns-paste-button" };
  directory.querySelector(".header-actions")?.append(buttonFor(look, open));
}

/** The two windows are loaded on demand, so nothing here may import them. */
export function registerPrep({ openPalette, openPaste }: { openPalette: Open; openPaste: Open }): void {
  Hooks.once("init", registerEnricher);
  Hooks.on("hotbarDrop", dropOnHotbar);
  Hooks.on("getSceneControlButtons", ({ tokens }) => tokens && addPaletteTool(tokens, openPalette));
  Hooks.on("renderActorDirectory", (_directory, html) => addPasteButton(html, openPaste));
}
