export function setDragData(event, data) {
  event.dataTransfer.setData("text/plain", JSON.stringify(data));
}

/** Anything can be dropped on a page, so what is not a JSON object reads as an empty one. */
export function getDragEventData(event) {
  try {
    return { ...JSON.parse(event.dataTransfer.getData("text/plain")) };
  } catch {
    return {};
  }
}

export class DragDrop {
  static get implementation() {
    return DragDrop;
  }

  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} } = {}) {
    Object.assign(this, { dragSelector, dropSelector, permissions, callbacks });
  }

  can(action, selector) {
    return this.permissions[action]?.(selector) ?? true;
  }

  callback(event, action) {
    return this.callbacks[action]?.(event);
  }

  /** Handlers are assigned, not added, so binding again after a render does not double them. */
  bind(html) {
    const canDrag = this.can("dragstart", this.dragSelector);
    for (const source of this.dragSelector ? html.querySelectorAll(this.dragSelector) : []) {
      source.setAttribute("draggable", canDrag);
      this.#listen(source, ["dragstart", "dragend"], canDrag, (event) => event.stopPropagation());
    }
    const canDrop = this.can("drop", this.dropSelector);
    const whole = !this.dropSelector || html.matches(this.dropSelector);
    for (const zone of whole ? [html] : html.querySelectorAll(this.dropSelector)) {
      const actions = ["dragenter", "dragover", "dragleave", "drop"];
      this.#listen(zone, actions, canDrop, (event) => event.preventDefault());
    }
    return this;
  }

  #listen(element, actions, allowed, claim) {
    for (const action of actions) {
      const handler = (event) => {
        claim(event);
        this.callback(event, action);
      };
      element[`on${action}`] = allowed ? handler : null;
    }
  }
}
