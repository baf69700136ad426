// A second module for the fixture system: a sheet, and an entry in the chat's context menu.
const { Actor, Hooks, foundry, game } = globalThis;
const { api, apps, sheets } = foundry.applications;

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    form: { submitOnChange: true },
    position: { width: 400 },
    window: { resizable: true },
  };
  static TABS = {
    primary: {
      tabs: [
        { id: "stats", label: "Stats" },
        { id: "notes", label: "Notes" },
      ],
      initial: "stats",
    },
  };
  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    body: { template: "systems/fixture/sheet.hbs" },
  };

  async _prepareContext(options) {
    const { system } = this.actor;
    return { ...(await super._prepareContext(options)), system, systemFields: system.schema.fields };
  }
}

Hooks.once("init", () =>
  apps.DocumentSheetConfig.registerSheet(Actor, "fixture", HeroSheet, { makeDefault: true }),
);

Hooks.on("getChatMessageContextOptions", (app, entries) => {
  const record = (card) => game.system.api.calls.push(["menu", card.dataset.messageId]);
  entries.push(
    game.release.generation >= 14
      ? { label: "Record", onClick: (event, card) => record(card) }
      : { name: "Record", callback: record },
  );
});
