function artOf(models: Record<string, object | undefined>, type: string): string | null {
  const model = models[type];
  return model && "art" in model && typeof model.art === "string" ? model.art : null;
}

export class WoundsActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = artOf(CONFIG.Actor.dataModels, data.type);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }
}

export class WoundsItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = artOf(CONFIG.Item.dataModels, data.type);
    return img ? { img } : super.getDefaultArtwork(data);
  }
}
