import { h, parseHTML } from "../apps/dom.js";
import { deprecated } from "../common/strict.js";

const RENAMED_IN_V14 = { name: "label", condition: "visible", callback: "onClick" };

/** An entry written in V14's shape, put in the shape of the running version. */
export function menuEntry({ label, icon, visible, onClick }) {
  const markup = `<i class="fa-solid fa-${icon}"></i>`;
  if (game.release.generation >= 14) return { label, icon: markup, visible, onClick };
  return { name: label, icon: markup, condition: visible, callback: (target) => onClick(null, target) };
}

function readEntry(entry) {
  if (game.release.generation < 14) {
    if (!entry.name || !entry.callback)
      throw new Error("A V13 context menu entry needs a name and a callback.");
    const { name, icon, condition, callback } = entry;
    return { label: name, icon, visible: condition, onClick: (event, target) => callback(target) };
  }
  for (const [old, current] of Object.entries(RENAMED_IN_V14)) {
    if (old in entry && !(current in entry)) throw deprecated(`ContextMenuEntry#${old}`, current);
  }
  return entry;
}

/** Returns whether a menu was open. */
export function dismissContextMenu() {
  const menu = document.getElementById("context-menu");
  menu?.remove();
  return Boolean(menu);
}

function open(event, target, entries) {
  const items = entries
    .filter(({ visible = true }) => (typeof visible === "function" ? visible(target) : visible))
    .map(({ label, icon = "", onClick }) =>
      h(
        "li.context-item",
        { role: "menuitem", onclick: (click) => onClick(click, target) },
        icon.includes("<") ? parseHTML(icon) : h("i", { class: icon }),
        h("span", {}, game.i18n.localize(label)),
      ),
    );
  dismissContextMenu();
  if (!items.length) return;
  const menu = h("nav", { id: "context-menu" }, h("menu.context-items", { role: "menu" }, items));
  document.body.append(menu);
  menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
}

/** Offer `entries` on a right-click. As in Foundry, the hook may add to them once, and not on each click. */
export function attachContextMenu(app, selector, entries, hook) {
  const offered = entries.map(menuEntry);
  if (hook) Hooks.callAll(hook, app, offered);
  const readable = offered.map(readEntry);
  app.element.addEventListener("contextmenu", (event) => {
    const target = event.target.closest(selector);
    if (!target) return;
    event.preventDefault();
    open(event, target, readable);
  });
}
