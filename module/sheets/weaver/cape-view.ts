import { words } from "../../data/words.ts";
import { say, signed } from "../../rules/phrase.ts";
import { itemsOf } from "../../rules/subject.ts";
import type { Armor, Cape, Power, Weapon } from "../../rules/weaver/cape.ts";
import { conditionName, turnsLeft } from "../../rules/weaver/conditions.ts";
import { isDropped } from "../../rules/weaver/gear.ts";
import { statModifier, statValue, woundsOf } from "../../rules/weaver/stats.ts";
import { STATUSES } from "../../rules/weaver/statuses.ts";
import { chartName, locationName, type Stat, STATS, statName } from "../../rules/weaver/terms.ts";
import { statusView } from "../status-view.ts";
import { trackView, woundView } from "./wound-view.ts";

/** More pips than this do not fit a row. The number beside them still tells. */
const MOST_PIPS = 10;
const HUMAN_LIMIT = 5;

export type Pips = Record<Stat, { base: number; power: number }>;

function pips(count: number, kindAt: (index: number) => string): string[] {
  return Array.from({ length: Math.min(count, MOST_PIPS) }, (_, index) => kindAt(index));
}

function statView(cape: Cape, stat: Stat, { base, power }: Pips[Stat]): object {
  const value = statValue(cape, stat);
  const { unwounded } = cape.facts.stats[stat];
  const causes = woundsOf(cape).flatMap(({ name, system }) =>
    system.losses
      .filter((loss) => loss.stat === stat)
      .map(({ kind, amount }) =>
        say(`WEAVER.Sheet.${kind === "zeroed" ? "zeroedBy" : "loweredBy"}`, { name, amount }),
      ),
  );
  if (unwounded !== base + power)
    causes.push(say("WEAVER.Sheet.byEffects", { amount: signed(unwounded - base - power) }));
  if (value === 0) causes.push(say("WEAVER.Sheet.atZero"));
  return {
    id: stat,
    name: words(statName(stat)),
    value,
    base,
    power,
    modifier: signed(statModifier(cape, stat)),
    lowered: value < unwounded,
    causes: words(causes),
    pips: pips(Math.max(HUMAN_LIMIT, unwounded), (index) => {
      if (index >= unwounded) return "empty";
      return index >= value ? "lost" : index >= base ? "power" : "full";
    }),
  };
}

function attackView(cape: Cape, item: Weapon | Power): object {
  const { stat, type, severity, modifier, penetration } = item.system;
  const flaws = [
    isDropped(cape, item.id) && say("WEAVER.Sheet.dropped"),
    item.type === "weapon" && item.system.damaged && say("WEAVER.Field.damaged"),
  ];
  return {
    ...item,
    roll: `${words(statName(stat))} ${signed(statModifier(cape, stat) + modifier)}`,
    deals: words([
      chartName(type, severity),
      ...(penetration ? [say("WEAVER.Armor.penetration", { penetration })] : []),
    ]),
    flaws: flaws.flatMap((flaw) => (flaw ? words(flaw) : [])),
  };
}

function armorPips({ value, max }: { value: number; max: number }): string[] {
  return pips(Math.max(value, max), (index) => (index < value ? "full" : "lost"));
}

function armorView(item: Armor): object {
  const { quality, location, damaged } = item.system;
  const about = [quality && say(`WEAVER.Quality.${quality}`), location && locationName(location)];
  return {
    ...item,
    damaged,
    about: words(about.filter((each) => each !== null)),
    pips: location ? armorPips(item.system.pips) : [],
  };
}

export function capeView(cape: Cape, stored: Pips): object {
  const { items, conditions } = cape;
  return {
    stats: STATS.map((stat) => statView(cape, stat, stored[stat])),
    track: trackView(cape),
    armor: { pips: armorPips(cape.system.armor), ...cape.system.armor },
    wounds: woundsOf(cape).map((wound) => woundView(cape, wound)),
    attacks: [...itemsOf(cape, "weapon"), ...itemsOf(cape, "power")].map((item) => attackView(cape, item)),
    costume: itemsOf(cape, "armor").map(armorView),
    statuses: conditions
      .filter(({ status }) => status !== "scar")
      .map((condition) =>
        statusView(STATUSES[condition.status], conditionName(cape, condition), [
          items.find(({ id }) => id === condition.carrier)?.name,
          condition.detail.endsTurn ? turnsLeft(cape, condition.detail.endsTurn) : undefined,
        ]),
      ),
  };
}
