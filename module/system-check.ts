// The System check, which on-demand.ts loads.
import { CHAT_PROBES } from "./check/chat.ts";
import { documentProbes } from "./check/documents.ts";
import { interfaceProbes } from "./check/interface.ts";
import { ODD_PROBES, ODD_REHEARSAL } from "./check/odd/index.ts";
import { playProbes, SHEETS } from "./check/play.ts";
import { WEAVER_PROBES, WEAVER_REHEARSAL } from "./check/weaver/index.ts";
import { SystemCheck } from "./check/window.ts";

/** One window, so that two runs never sweep up each other's documents. */
export const systemCheck = new SystemCheck([
  SHEETS,
  ...playProbes(WEAVER_REHEARSAL),
  ...playProbes(ODD_REHEARSAL),
  ...documentProbes(WEAVER_REHEARSAL),
  ...CHAT_PROBES,
  ...interfaceProbes(WEAVER_REHEARSAL),
  ...WEAVER_PROBES,
  ...ODD_PROBES,
]);
