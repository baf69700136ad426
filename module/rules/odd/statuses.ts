import { art } from "../identity.ts";
import type { Status } from "../subject.ts";

const STATUS_ART = {
  deprived: art("stomach"),
  limping: art("achilles-heel"),
  criticalDamage: art("heart-minus"),
  paralyzed: art("frozen-body"),
  catatonic: art("coma"),
  routed: art("run"),
  fled: art("exit-door"),
  dead: art("death-skull"),
};

export type StatusId = keyof typeof STATUS_ART;

export const STATUSES = Object.fromEntries(
  Object.entries(STATUS_ART).map(([id, img]) => [
    id,
    { words: `ODD.Status.${id}`, img, overlay: id === "dead" },
  ]),
) as Record<StatusId, Required<Status>>;
