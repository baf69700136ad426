let lastId = 0;

function run(entry, args) {
  if (entry.once) Hooks.off(entry.hook, entry.id);
  try {
    return entry.fn(...args);
  } catch (error) {
    // An error in an error listener is only logged, or it would report itself for ever.
    if (entry.hook === "error") console.error(error);
    else Hooks.onError(`the ${entry.hook} hook`, error, { log: "error" });
  }
}

/** Listeners are never awaited, so only a synchronous `false` cancels. */
export class Hooks {
  static events = {};

  static on(hook, fn, { once = false } = {}) {
    Hooks.events[hook] = [...(Hooks.events[hook] ?? []), { hook, fn, once, id: ++lastId }];
    return lastId;
  }

  static once(hook, fn) {
    return Hooks.on(hook, fn, { once: true });
  }

  static off(hook, fnOrId) {
    Hooks.events[hook] = (Hooks.events[hook] ?? []).filter(({ fn, id }) => fn !== fnOrId && id !== fnOrId);
  }

  static call(hook, ...args) {
    return (Hooks.events[hook] ?? []).every((entry) => run(entry, args) !== false);
  }

  static callAll(hook, ...args) {
    for (const entry of Hooks.events[hook] ?? []) run(entry, args);
    return true;
  }

  static onError(location, error, { log, notify, ...data } = {}) {
    if (log) console[log](`Error in ${location}:`, error);
    if (notify) globalThis.ui.notifications?.[notify](error.message, { console: false });
    Hooks.callAll("error", location, error, data);
  }
}

/** Runs a callback of the system's. Foundry logs an error in one, and carries on. */
export function guarded(location, callback) {
  try {
    callback();
  } catch (error) {
    Hooks.onError(location, error, { log: "error" });
  }
}
