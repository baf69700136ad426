import { ForcedDeletion } from "../../common/changes.js";
import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS, PERMISSION_ROLES, USER_ROLES } from "../../common/constants.js";
import { defineHidden } from "../../common/data-model.js";
import { isGM } from "../../common/permissions.js";
import { lacks } from "../../common/strict.js";
import { connection } from "../connection.js";
import { Document } from "./document.js";

const HOTBAR_SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

class UserTargets extends Set {
  get ids() {
    return Array.from(this, ({ id }) => id);
  }
}

export class User extends Document {
  static documentName = "User";

  _configure(options) {
    super._configure(options);
    defineHidden(this, { active: false, targets: new UserTargets() });
  }

  get isGM() {
    return isGM(this);
  }

  get isSelf() {
    return this.id === game.userId;
  }

  get isActiveGM() {
    return game.users.activeGM === this;
  }

  get isTrusted() {
    return this.hasRole("TRUSTED");
  }

  get viewedScene() {
    return this.active ? (game.scenes.current?.id ?? null) : null;
  }

  getUserLevel(user = game.user) {
    return user.id === this.id ? LEVELS.OWNER : LEVELS.NONE;
  }

  hasRole(role, { exact = false } = {}) {
    const wanted = USER_ROLES[role] ?? role;
    return exact ? this.role === wanted : this.role >= wanted;
  }

  hasPermission(permission) {
    if (!(permission in PERMISSION_ROLES)) throw lacks(`permission ${permission}`);
    return this.hasRole(PERMISSION_ROLES[permission]);
  }

  can(action) {
    return action in USER_ROLES ? this.hasRole(action) : this.hasPermission(action);
  }

  getHotbarMacros(page = 1) {
    const slots = HOTBAR_SLOTS.slice((page - 1) * 10, page * 10);
    return slots.map((slot) => ({ slot, macro: game.macros.get(this.hotbar[slot]) ?? null }));
  }

  async assignHotbarMacro(macro, slot, { fromSlot } = {}) {
    const target = Number(slot) || HOTBAR_SLOTS.find((candidate) => !this.hotbar[candidate]);
    const put = (at, id) => {
      if (id) return { [at]: id };
      return game.release.generation >= 14 ? { [at]: new ForcedDeletion() } : { [`-=${at}`]: null };
    };
    return this.update({
      hotbar: { ...(fromSlot && put(fromSlot, this.hotbar[target])), ...put(target, macro?.id) },
    });
  }

  /** A timeout abandons the answer, but the handler runs on. */
  async query(name, data, { timeout } = {}) {
    if (!(name in CONFIG.queries)) throw new Error(`User query "${name}" is not registered`);
    const answer = connection.request("query", { userId: this.id, name, data, timeout });
    if (!timeout) return answer;
    const late = new Promise((_, reject) =>
      setTimeout(() => reject(new Error("The query has timed out.")), timeout),
    );
    return Promise.race([answer, late]);
  }
}
