import { expireEffects } from "./documents/effect-expiry.js";
import { Hooks } from "./hooks.js";

/** World time is a world setting, so only a GM can move it. */
export class GameTime {
  worldTime;

  constructor(settings) {
    const onChange = (worldTime, options, userId) => {
      const delta = worldTime - this.worldTime;
      this.worldTime = worldTime;
      Hooks.callAll("updateWorldTime", worldTime, delta, options, userId);
      if (game.user.isActiveGM) expireEffects([...game.actors, ...Object.values(game.actors.tokens)], null);
    };
    settings.register("core", "time", { scope: "world", type: Number, default: 0, onChange });
    this.worldTime = settings.get("core", "time");
  }

  get serverTime() {
    return Date.now();
  }

  async advance(seconds) {
    return this.set(this.worldTime + seconds);
  }

  async set(worldTime) {
    return game.settings.set("core", "time", worldTime);
  }
}
