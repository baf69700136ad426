import { Document } from "./document.js";

export class Item extends Document {
  static documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }

  _initializeSource(data, options) {
    const source = super._initializeSource(data, options);
    if (!data.img) source.img = this.constructor.getDefaultArtwork(source).img;
    return source;
  }

  get actor() {
    return this.parent;
  }

  get isOwned() {
    return this.isEmbedded;
  }

  get transferredEffects() {
    return this.effects.filter((effect) => effect.transfer);
  }

  getRollData() {
    return this.system;
  }
}
