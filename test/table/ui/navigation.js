import { classNames, h } from "../apps/dom.js";
import { changesTo, Panel } from "./panel.js";

export class SceneNavigation extends Panel {
  static HOOKS = [...changesTo("Scene"), "canvasReady"];
  static DEFAULT_OPTIONS = {
    id: "scene-navigation",
    tag: "nav",
    actions: { viewScene: (event, button) => canvas.draw(game.scenes.get(button.dataset.sceneId)) },
  };

  /** Every user may view every scene, so that each of a world's fights can be tried from both sides. */
  async _renderHTML() {
    const button = (scene) =>
      h(
        "button.ui-control.scene",
        {
          type: "button",
          class: classNames({ active: scene === canvas.scene }),
          "data-action": "viewScene",
          "data-scene-id": scene.id,
        },
        scene.name,
      );
    return { scenes: h("div.scenes", {}, game.scenes.map(button)) };
  }
}

export class Players extends Panel {
  static HOOKS = ["userConnected"];
  static DEFAULT_OPTIONS = { id: "players", tag: "aside" };

  async _renderHTML() {
    const row = ({ id, name, active, isGM, isSelf }) =>
      h(
        "li.player",
        { class: classNames({ active, self: isSelf }), "data-user-id": id },
        name,
        isGM && " [GM]",
      );
    return { players: h("ol.players-list.plain", {}, game.users.map(row)) };
  }
}
