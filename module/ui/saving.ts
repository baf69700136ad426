// A sheet sends its whole form on each change. Foundry drops what equals the stored data, and draws the sheet
// only if something is left. So a refused value would stay on show, and of a tick and an untick within one round
// trip, the second would be dropped.

/** As much of a document's sheet as this needs. */
interface Form {
  readonly rendered: boolean;
  render(...args: unknown[]): Promise<unknown>;
  _onSubmitForm(config: object, event: Event): Promise<void>;
  _processSubmitData(event: Event, form: HTMLElement, data: object, options?: object): Promise<unknown>;
}

export type FormClass = new (...args: never[]) => Form;

/** Makes a sheet save its edits in order, and then draw once, showing what was stored. */
export function saving(Base: FormClass): FormClass {
  return class extends Base {
    #unsaved = 0;
    /** The arguments of the latest drawing that waits for those edits. */
    #putOff: unknown[] = [];
    #last: { data: object; saved: Promise<unknown> } | null = null;

    override async render(...args: unknown[]): Promise<unknown> {
      if (!this.#unsaved || !this.rendered) return super.render(...args);
      this.#putOff = args;
      return this;
    }

    override async _onSubmitForm(config: object, event: Event): Promise<void> {
      this.#unsaved++;
      try {
        await super._onSubmitForm(config, event);
      } finally {
        if (!--this.#unsaved) await this.render(...this.#putOff.splice(0));
      }
    }

    /** An edit that follows an unsaved one sends only what it changed, since the rest of the form may be old. */
    override _processSubmitData(
      event: Event,
      form: HTMLElement,
      data: object,
      options?: object,
    ): Promise<unknown> {
      const last = this.#last;
      const changes = last ? foundry.utils.diffObject(last.data, data) : foundry.utils.deepClone(data);
      const save = (): Promise<unknown> => super._processSubmitData(event, form, changes, options);
      const saved = last ? last.saved.then(save, save) : save();
      this.#last = { data, saved };
      return saved.finally(() => {
        if (this.#last?.saved === saved) this.#last = null;
      });
    }
  };
}
