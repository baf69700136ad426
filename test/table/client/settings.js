import { DataField } from "../common/fields.js";
import { lacks } from "../common/strict.js";
import { connection } from "./connection.js";
import { guarded, Hooks } from "./hooks.js";

function cast(value, type) {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  return [Boolean, Number, String].includes(type) && value !== null && value !== undefined
    ? type(value)
    : value;
}

/** World settings live on the server and client settings in localStorage, both as JSON. */
export class ClientSettings {
  settings = new Map();
  menus = new Map();
  #world;

  constructor(stored) {
    this.#world = stored;
    connection.on("setting", ({ key, value, userId }) => {
      const isNew = !(key in this.#world);
      this.#world[key] = value;
      const setting = { key, value: JSON.parse(value) };
      guarded(`the setting ${key}`, () => this.settings.get(key)?.onChange?.(this.#read(key), {}, userId));
      if (isNew) Hooks.callAll("createSetting", setting, {}, userId);
      else Hooks.callAll("updateSetting", setting, { value }, {}, userId);
    });
  }

  register(namespace, key, { scope = "client", ...config }) {
    if (scope !== "client" && scope !== "world") throw lacks(`setting scope "${scope}"`);
    this.settings.set(`${namespace}.${key}`, { ...config, namespace, key, scope });
  }

  registerMenu(namespace, key, config) {
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  }

  get(namespace, key) {
    return this.#read(`${namespace}.${key}`);
  }

  async set(namespace, key, value) {
    const id = `${namespace}.${key}`;
    const { scope, onChange } = this.#config(id);
    const json = JSON.stringify(value);
    if (scope === "world") await connection.request("setting", { key: id, value: json });
    else {
      localStorage.setItem(id, json);
      onChange?.(this.#read(id));
      Hooks.callAll("clientSettingChanged", id, this.#read(id), {});
    }
    return this.#read(id);
  }

  #config(id) {
    if (!this.settings.has(id)) throw new Error(`"${id}" is not a registered game setting`);
    return this.settings.get(id);
  }

  #read(id) {
    const config = this.#config(id);
    const json = config.scope === "world" ? this.#world[id] : localStorage.getItem(id);
    return cast(json ? JSON.parse(json) : config.default, config.type);
  }
}
