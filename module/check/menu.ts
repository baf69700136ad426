import { SYSTEM_ID } from "../rules/identity.ts";

/** The button in the settings. Few people ever press it, so `open` loads the check's code only then. */
export function registerCheckMenu(open: () => Promise<unknown>): void {
  class SystemCheckMenu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  Hooks.once("init", () => {
    game.settings.registerMenu(SYSTEM_ID, "systemCheck", {
      name: "WNS.SystemCheck.title",
      label: "WNS.SystemCheck.open",
      hint: "WNS.SystemCheck.hint",
      icon: "fa-solid fa-stethoscope",
      type: SystemCheckMenu,
      restricted: true,
    });
  });
}
