import { registerSheet } from "../register.ts";
import { CapeSheet, ExtraSheet } from "./cape-sheet.ts";
import { WeaverItemSheet } from "./item-sheet.ts";
import { StandingItemSheet } from "./standing-item-sheet.ts";

export function registerWeaverSheets(): void {
  registerSheet(Actor, CapeSheet, ["cape"]);
  registerSheet(Actor, ExtraSheet, ["extra"]);
  registerSheet(Item, WeaverItemSheet, ["weapon", "power", "armor", "wound", "mark"]);
  registerSheet(Item, StandingItemSheet, ["skill", "moraleHit", "moraleSource", "chit", "stake"]);
}
