import { followPointer, h, iconButton } from "./dom.js";

/** Give an application's element its window chrome, and return the pieces that `app.window` names. */
export function buildWindow(app, element) {
  const { contentTag, contentClasses, minimizable, resizable } = app.options.window;
  const control = (name, label, action) =>
    iconButton(name, label, { class: "header-control", "data-action": action });
  const icon = h("i.window-icon");
  const title = h("h1.window-title");
  const controls = control("ellipsis-vertical", "Toggle Controls", "toggleControls");
  const close = control("xmark", "Close Window", "close");
  const header = h("header.window-header", {}, icon, title, controls, close);
  const controlsDropdown = h("menu.controls-dropdown");
  const content = h(`${contentTag}.window-content`, { class: contentClasses.join(" ") });
  element.classList.add("application");
  element.append(header, controlsDropdown, content);

  element.addEventListener("pointerdown", () => app.bringToFront(), { capture: true });
  header.addEventListener("pointerdown", (event) => {
    if (event.target.closest("button")) return;
    const { left, top } = app.position;
    followPointer(event, (dx, dy) => app.setPosition({ left: left + dx, top: top + dy }));
  });
  header.addEventListener("dblclick", (event) => {
    if (!minimizable || event.target.closest("button")) return;
    if (app.minimized) app.maximize();
    else app.minimize();
  });
  if (resizable) {
    const onpointerdown = (event) => {
      const { offsetWidth: width, offsetHeight: height } = element;
      event.preventDefault();
      followPointer(event, (dx, dy) => app.setPosition({ width: width + dx, height: height + dy }));
    };
    element.append(h("div.window-resize-handle", { onpointerdown }));
  }
  return { header, icon, title, controls, controlsDropdown, close, content };
}

export function headerControl({ action, icon, label }) {
  return h(
    "li.header-control",
    { "data-action": action },
    h("button.control", { type: "button" }, h("i", { class: icon }), game.i18n.localize(label)),
  );
}

/** Size a window, then centre it or keep it on screen. Returns the position that it took. */
export function placeWindow(element, position) {
  const length = (value) => (value === "auto" ? "" : `${value}px`);
  const offset = (wanted, room) => Math.max(0, Math.min(wanted ?? room / 2, room));
  element.style.width = length(position.width);
  element.style.height = length(position.height);
  const left = offset(position.left, innerWidth - element.offsetWidth);
  const top = offset(position.top, innerHeight - element.offsetHeight);
  Object.assign(element.style, { left: length(left), top: length(top) });
  return { ...position, left, top };
}
