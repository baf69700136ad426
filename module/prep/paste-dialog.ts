import { createFromText } from "../actions/paste.ts";
import { words } from "../data/words.ts";
import { Refusal, say } from "../rules/phrase.ts";
import { type Draft, type Paste, readPaste } from "../rules/stat-lines/index.ts";
import { HandlebarsApplication, type Parts } from "../sheets/handlebars.ts";
import { press } from "../ui/press.ts";
import { template } from "../ui/templates.ts";
import { prepOf, PREPS, type Tools } from "./registry.ts";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

const MOST_PROBLEMS = 50;
const MOST_SKIPPED = 12;
/** Milliseconds without a key before a long paste is read again. */
const PAUSE = 250;
const LONG = 20_000;

function draftView({ name, scores, items, notes }: Draft): object {
  return {
    name,
    scores: scores.map(({ value, given }) => ({ value, given })),
    items: items.map((item) => ({ name: words(item.name), summary: words(item.summary) })),
    notes: notes.join(" · "),
  };
}

function pasteView({ drafts, problems, skipped }: Paste, { dialect }: Tools): object {
  const remarks = new Map(
    drafts.flatMap((draft) => draft.remarks).map((each) => [JSON.stringify(each), each]),
  );
  const lines = [...skipped.slice(0, MOST_SKIPPED), ...(skipped.length > MOST_SKIPPED ? ["…"] : [])];
  const faulty = problems.length > 0;
  return {
    columns: Object.values(dialect.scores).map(({ name }) => words(name)),
    span: Object.keys(dialect.scores).length + 1,
    drafts: faulty ? [] : drafts.map(draftView),
    remarks: faulty ? [] : [...remarks.values()].sort((a, b) => b.key.localeCompare(a.key)).map(words),
    problems: problems
      .slice(0, MOST_PROBLEMS)
      .map(({ line, cause }) => ({ line, text: words(say("WNS.Paste.atLine", { line, cause })) })),
    skipped:
      !faulty &&
      drafts.length > 0 &&
      skipped.length > 0 &&
      words(say("WNS.Paste.skipped", { count: skipped.length, lines })),
    ready: !faulty && drafts.length > 0,
    create: words(
      faulty
        ? say("WNS.Paste.settle", { count: problems.length })
        : say(drafts.length ? "WNS.Paste.create" : "WNS.Paste.createNone", { count: drafts.length }),
    ),
  };
}

/** Takes stat lines, shows what they would make, and then makes it all in one step. */
class PasteDialog extends HandlebarsApplication {
  static override DEFAULT_OPTIONS: ApplicationV2.DefaultOptions = {
    tag: "form",
    classes: ["wns", "wns-sheet", "wns-paste"],
    window: { title: "WNS.Paste.title", icon: "fa-solid fa-paste", resizable: true },
    position: { width: 720, height: 640 },
    form: {
      async handler(this: PasteDialog) {
        await this.#create();
      },
    },
    actions: {
      showLine(this: PasteDialog, _event: PointerEvent, { dataset }: HTMLElement) {
        this.#showLine(Number(dataset.line));
      },
    },
  };

  static override PARTS: Parts = {
    text: { template: template("prep/paste-text") },
    preview: { template: template("prep/paste-preview"), scrollable: [".results"] },
  };

  #prep = prepOf();
  /** Until the user picks a ruleset, the text does. */
  #picked = false;
  #text = "";
  #busy = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  #read(): Paste {
    const paste = readPaste(this.#text, this.#prep.dialect);
    if (this.#picked) return paste;
    const given = ({ drafts }: Paste): number =>
      drafts.flatMap(({ scores }) => scores.filter((each) => each.given)).length;
    let best = paste;
    for (const prep of PREPS.filter((each) => each !== this.#prep)) {
      const other = readPaste(this.#text, prep.dialect);
      if (given(other) > given(best)) [best, this.#prep] = [other, prep];
    }
    return best;
  }

  #preview(): object {
    try {
      const view = pasteView(this.#read(), this.#prep);
      return { ...view, hint: words(say(this.#text.trim() ? "WNS.Paste.nothing" : "WNS.Paste.hint")) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { refusal: words(error.phrase), create: words(say("WNS.Paste.createNone")) };
    }
  }

  async #create(): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    await press(async () => {
      const { length } = await createFromText(this.#text, this.#prep.dialect);
      ui.notifications.info(words(say("WNS.Paste.created", { count: length })));
      await this.close();
    }).finally(() => (this.#busy = false));
  }

  get #box(): HTMLTextAreaElement {
    return this.element.querySelector("textarea") as HTMLTextAreaElement;
  }

  #showLine(line: number): void {
    const lines = this.#text.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    this.#box.focus();
    this.#box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    this.#box.scrollTop = (this.#box.scrollHeight * (line - 2)) / lines.length;
  }

  protected override async _prepareContext(
    options: Parameters<ApplicationV2["_prepareContext"]>[0],
  ): Promise<ApplicationV2.RenderContext> {
    return Object.assign(await super._prepareContext(options), this.#preview(), {
      ruleset: this.#prep.ruleset.id,
      kinds: PREPS.map(({ ruleset, dialect }) => ({
        id: ruleset.id,
        label: words(
          say("WNS.Paste.kind", { type: say(`TYPES.Actor.${dialect.type}`), ruleset: ruleset.name }),
        ),
      })),
    });
  }

  protected override async _onRender(...args: Parameters<ApplicationV2["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    (this.element.querySelector("select") as HTMLSelectElement).value = this.#prep.ruleset.id;
    this.#box.placeholder = words(this.#prep.example);
  }

  /** Only the preview is drawn again, so that typing goes on undisturbed. */
  protected override async _onFirstRender(
    ...args: Parameters<ApplicationV2["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    this.element.addEventListener("input", ({ target }) => {
      const { value } = target as HTMLSelectElement;
      if (target === this.#box) this.#text = value;
      else [this.#prep, this.#picked] = [prepOf(value), true];
      clearTimeout(this.#timer);
      const show = (): void => void this.render({ parts: ["preview"] });
      if (this.#text.length > LONG) this.#timer = setTimeout(show, PAUSE);
      else show();
    });
  }
}

export function openPaste(): Promise<unknown> {
  return new PasteDialog().render({ force: true });
}
