import { isActiveGm } from "../actions/writer.ts";
import { type Fighter, styleOf } from "./style.ts";

/** Hands each event of a fight to the style of its ruleset. */
export class WoundsCombat<Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
  /** Foundry calls this without `this`. */
  protected override _sortCombatants(a: Fighter, b: Fighter): number {
    return styleOf(a.parent)?.compare?.(a, b) || super._sortCombatants(a, b);
  }

  override getTimeDelta(
    fromRound: number,
    fromTurn: number | null,
    toRound: number,
    toTurn: number | null,
  ): number {
    const style = styleOf(this);
    if (!style) return super.getTimeDelta(fromRound, fromTurn, toRound, toTurn);
    return (Math.max(toRound, 1) - Math.max(fromRound, 1)) * style.roundSeconds;
  }

  protected override async _onStartTurn(fighter: Fighter, context: Combat.TurnEventContext): Promise<void> {
    await super._onStartTurn(fighter, context);
    await styleOf(this)?.turn?.(this, fighter, "start", context.round);
  }

  protected override async _onEndTurn(fighter: Fighter, context: Combat.TurnEventContext): Promise<void> {
    await super._onEndTurn(fighter, context);
    await styleOf(this)?.turn?.(this, fighter, "end", context.round);
  }
}

export class WoundsCombatant<Type extends Combatant.SubType = Combatant.SubType> extends Combatant<Type> {
  protected override _getInitiativeFormula(): string {
    return styleOf(this.parent)?.initiative?.(this) ?? "0";
  }
}

export function endCombat(fight: Combat.Implementation): void {
  if (isActiveGm() && fight.started) void styleOf(fight)?.end?.(fight);
}

export function decorateTracker(
  tracker: { viewed: Combat.Implementation | null },
  element: HTMLElement,
): void {
  for (const earlier of element.querySelectorAll(".wns")) earlier.remove();
  if (tracker.viewed) styleOf(tracker.viewed)?.decorate?.(tracker.viewed, element);
}
