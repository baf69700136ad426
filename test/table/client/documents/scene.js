import { Document } from "./document.js";

export class Scene extends Document {
  static documentName = "Scene";

  get isView() {
    return game.scenes.viewed === this;
  }

  get dimensions() {
    const { width, height, grid } = this;
    const scene = { sceneX: 0, sceneY: 0, sceneWidth: width, sceneHeight: height };
    return { width, height, size: grid.size, distance: grid.distance, ...scene };
  }

  async view() {
    await canvas.draw(this);
    return this;
  }

  async activate() {
    return (await this.update({ active: true })) ?? this;
  }
}
