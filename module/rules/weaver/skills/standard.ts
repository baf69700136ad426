import { art } from "../../identity.ts";
import { type Phrase, say } from "../../phrase.ts";
import type { Stat } from "../terms.ts";

export const SKILL_ART = art("skills");

const STATS_OF = {
  accuracy: ["dexterity"],
  acrobatics: ["athletics"],
  administration: ["knowledge"],
  awareness: ["wits"],
  barrage: ["dexterity"],
  brawl: ["brawn"],
  command: ["social"],
  computers: ["knowledge"],
  craft: ["dexterity", "knowledge"],
  dodge: ["athletics"],
  driving: ["dexterity", "wits"],
  empathy: ["social"],
  endurance: ["athletics", "guts"],
  finesse: ["dexterity"],
  grappling: ["brawn"],
  gunfighting: ["dexterity", "wits"],
  investigation: ["wits"],
  martialArts: ["brawn", "knowledge"],
  medical: ["dexterity", "knowledge"],
  presentation: ["social"],
  reflexes: ["dexterity", "wits"],
  sneak: ["dexterity"],
  streetSmarts: ["knowledge"],
  subterfuge: ["social"],
  threaten: ["social"],
  willpower: ["guts"],
  withstand: ["guts"],
} satisfies Record<string, [Stat, Stat?]>;

export interface StandardSkill {
  id: string;
  name: Phrase;
  img: string;
  /** What a `skill` item of this name stores. Its other fields keep their defaults. */
  system: { stat: Stat; secondStat: Stat | null };
}

export const STANDARD_SKILLS: StandardSkill[] = Object.entries<[Stat, Stat?]>(STATS_OF).map(
  ([id, [stat, secondStat = null]]) => ({
    id,
    name: say(`WEAVER.Skill.Name.${id}`),
    img: SKILL_ART,
    system: { stat, secondStat },
  }),
);
