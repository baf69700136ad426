/**
 * Build an element from "tag.class.class". Strings become text nodes, so users' text stays text.
 * `onclick` and its like are listeners; false, null and undefined are left out.
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (!isPresent(value)) continue;
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) element.classList.add(...classes);
  element.append(...children.flat().filter(isPresent));
  return element;
}

const isPresent = (value) => value !== false && value !== null && value !== undefined;

/** The names of those keys whose values are truthy, as a class attribute. */
export const classNames = (states) =>
  Object.keys(states)
    .filter((name) => states[name])
    .join(" ");

export const icon = (name) => h(`i.fa-solid.fa-${name}`, { inert: true });

export const iconButton = (name, label, attributes) =>
  h(`button.icon.fa-solid.fa-${name}`, {
    type: "button",
    "aria-label": label,
    "data-tooltip-text": label,
    ...attributes,
  });

/** Inert nodes: nothing in them loads or runs until they are put into the page. */
export function parseHTML(html) {
  const template = h("template");
  template.innerHTML = html;
  return template.content;
}

/** Report how far the pointer has moved since `start`, until its button is released. */
export function followPointer(start, onMove, onRelease) {
  const move = (event) => onMove(event.clientX - start.clientX, event.clientY - start.clientY);
  const release = (event) => {
    document.removeEventListener("pointermove", move);
    onRelease?.(event);
  };
  document.addEventListener("pointermove", move);
  document.addEventListener("pointerup", release, { once: true });
}
