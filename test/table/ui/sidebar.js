import { h, iconButton } from "../apps/dom.js";
import { Panel } from "./panel.js";

const TABS = [
  { id: "chat", icon: "comments", label: "Chat Messages" },
  { id: "combat", icon: "hand-fist", label: "Combat Encounters" },
  { id: "actors", icon: "user", label: "Actors" },
  { id: "journal", icon: "book-open", label: "Journal" },
  { id: "compendium", icon: "book-atlas", label: "Compendium Packs" },
  { id: "settings", icon: "gears", label: "Game Settings" },
];

export class Sidebar extends Panel {
  static DEFAULT_OPTIONS = { id: "sidebar", tag: "aside" };

  tabGroups = { primary: "chat" };

  async _renderHTML() {
    const buttons = TABS.map(({ id, icon, label }) =>
      iconButton(icon, label, {
        class: id === this.tabGroups.primary ? "ui-control active" : "ui-control",
        "data-action": "tab",
        "data-group": "primary",
        "data-tab": id,
      }),
    );
    const slots = TABS.map(({ id }) => document.getElementById(id) ?? h("div", { id }));
    return {
      tabs: h("nav.tabs", { id: "sidebar-tabs" }, buttons),
      content: h("div", { id: "sidebar-content" }, slots),
    };
  }

  /** A click inside a tab has already been answered by that tab. */
  _attachFrameListeners() {
    this.element.addEventListener("click", ({ target }) => {
      if (target.matches("#sidebar-tabs [data-tab]")) this.changeTab(target.dataset.tab, "primary");
    });
  }
}

export class SidebarTab extends Panel {
  static DEFAULT_OPTIONS = { classes: ["tab", "sidebar-tab"] };

  async _renderFrame(options) {
    const element = await super._renderFrame(options);
    Object.assign(element.dataset, { group: "primary", tab: this.id });
    element.classList.toggle("active", ui.sidebar.tabGroups.primary === this.id);
    return element;
  }

  activate() {
    ui.sidebar.changeTab(this.id, "primary");
  }
}
