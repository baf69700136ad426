import { type Place, PLACES } from "../../rules/odd/adventurer.ts";
import { ODD } from "../../rules/odd/index.ts";
import { say } from "../../rules/phrase.ts";
import type { Ruleset } from "../../rules/rule.ts";
import { BelongingModel, isByRule } from "../belonging.ts";
import * as field from "../fields.ts";
import { warn, words } from "../words.ts";
import { type AdventurerModel, adventurerOf } from "./adventurer.ts";

export type BurdenSchema = {
  place: field.ChoiceOrNull<Place>;
  order: field.WholeOrNull;
  notes: field.Notes;
};

export function burdenSchema(): BurdenSchema {
  return { place: field.choiceOrNull(PLACES), order: field.wholeOrNull({ min: 0 }), notes: field.notes() };
}

/** Anything that fills a slot. Macros and Foundry's own buttons add and delete these without a rule. */
export abstract class BurdenModel<Schema extends BurdenSchema = BurdenSchema> extends BelongingModel<Schema> {
  get ruleset(): Ruleset {
    return ODD;
  }

  get carrier(): AdventurerModel | null {
    return adventurerOf(this.parent.actor);
  }

  protected override async _preCreate(
    ...args: Parameters<BelongingModel<Schema>["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    if (isByRule(args[1])) return;
    const { place, belt } = this as { place?: Place; belt?: boolean };
    // A copy does not stay behind because its original was set down.
    if (place === "ground") this.parent.updateSource({ system: { place: null } });
    if (belt) await this.carrier?.storeLoad();
  }

  protected override async _preUpdate(changes: object, options: object): Promise<void> {
    const moves = foundry.utils.hasProperty(changes, "system.place");
    if (moves && !isByRule(options)) await this.carrier?.storeLoad(this.parent.id);
  }

  protected override async _preDelete(options: object): Promise<void> {
    if (!isByRule(options)) await this.carrier?.storeLoad(this.parent.id);
  }

  protected override _onCreate(_data: object, options: object, userId: string): void {
    const { id, name } = this.parent;
    if (userId !== game.user.id || isByRule(options)) return;
    if (this.carrier?.load.at.ground.some((item) => item.id === id)) {
      warn(words(say("ODD.Load.notCarried", { item: name })));
    }
  }
}
