import { MoraleHitModel } from "../../data/weaver/morale.ts";
import { ChitModel, StakeModel } from "../../data/weaver/reputation.ts";
import { SkillModel } from "../../data/weaver/skill.ts";
import type { Field } from "../../rules/command.ts";
import { say } from "../../rules/phrase.ts";
import { STAT_OPTIONS } from "../../rules/weaver/fields.ts";
import { DURATIONS } from "../../rules/weaver/morale/cap.ts";
import { CHIT_DICE, CHIT_KINDS } from "../../rules/weaver/reputation/chit.ts";
import { optionsFrom } from "../../ui/controls.ts";
import { BelongingSheet, controlsFor, type ItemView } from "../item-sheet.ts";

function skillControls(item: Item.Implementation): Field[] {
  const field = controlsFor(item, "WEAVER.Skill.Field");
  return [
    field("stat", { options: STAT_OPTIONS }),
    field("secondStat", { options: STAT_OPTIONS, blank: say("WEAVER.Field.none") }),
    ...["ranks", "specialty", "specialtyRanks", "temporary", "dice", "bonus", "defends"].map((path) =>
      field(path),
    ),
  ];
}

function chitControls(item: Item.Implementation): Field[] {
  const field = controlsFor(item, "WEAVER.Chit.Field");
  const dice = CHIT_DICE.map((value) => ({ value, label: say("WNS.Card.die", { faces: value }) }));
  return [
    field("kind", { options: optionsFrom(CHIT_KINDS, "WEAVER.Chit.Kind") }),
    field("die", { options: dice, blank: say("WEAVER.Chit.usualDie") }),
    ...["target", "trusted", "negative", "borrowed", "spent", "price", "renewals"].map((path) => field(path)),
  ];
}

/** Skills, morale and reputation: what a cape has besides gear and wounds. */
export class StandingItemSheet extends BelongingSheet {
  static override DEFAULT_OPTIONS: foundry.applications.api.DocumentSheetV2.DefaultOptions = {
    classes: ["weaver"],
  };

  protected view(): ItemView {
    const { item } = this;
    if (item.system instanceof SkillModel) return { controls: skillControls(item) };
    if (item.system instanceof ChitModel) return { controls: chitControls(item) };
    if (item.system instanceof StakeModel) {
      const summary = item.system.conditions.map((condition) => say("WEAVER.Stake.condition", { condition }));
      return { summary, controls: [controlsFor(item, "WEAVER.Stake.Field")("warned")] };
    }
    const field = controlsFor(item, "WEAVER.Morale.Field");
    return item.system instanceof MoraleHitModel
      ? {
          controls: [
            field("points"),
            field("lasts", { options: optionsFrom(DURATIONS, "WEAVER.Morale.Lasts") }),
          ],
        }
      : { controls: [field("spent")] };
  }
}
