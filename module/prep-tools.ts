// The palette, the paste dialog and the stat-line parser, which on-demand.ts loads.
import { type Created, createFromText } from "./actions/paste.ts";
import { registerTools } from "./prep/registry.ts";
import { ODD_PREP } from "./rules/odd/prep.ts";
import { WEAVER_PREP } from "./rules/weaver/prep.ts";

registerTools(WEAVER_PREP, ODD_PREP);

export { openPalette } from "./prep/palette.ts";
export { openPaste } from "./prep/paste-dialog.ts";

export const createExtras = (text: string): Created => createFromText(text, WEAVER_PREP.dialect);
export const createFoes = (text: string): Created => createFromText(text, ODD_PREP.dialect);
