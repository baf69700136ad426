import { SYSTEM_ID } from "../../rules/identity.ts";
import { ArmorModel } from "./armor.ts";
import { PowerModel, WeaponModel } from "./attacks.ts";
import { CapeModel, ExtraModel } from "./cape.ts";
import { WoundModel } from "./wound.ts";

export const WEAVER_MODELS = {
  Actor: { cape: CapeModel, extra: ExtraModel },
  Item: { weapon: WeaponModel, power: PowerModel, armor: ArmorModel, wound: WoundModel },
};

export function configureWeaver(): void {
  for (const type of Object.keys(WEAVER_MODELS.Actor)) {
    CONFIG.Actor.trackableAttributes[type] = { bar: ["health", "armor"], value: [] };
  }
  CONFIG.specialStatusEffects.BLIND = "blinded";

  game.settings.register(SYSTEM_ID, "dying", {
    name: "WEAVER.Setting.dying.name",
    hint: "WEAVER.Setting.dying.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
}
