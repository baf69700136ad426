function artOf(models: Record<string, object | undefined>, type: string): string | null {
  const model = models[type];
  return model && "art" in model && typeof model.art === "string" ? model.art : null;
}

export class WoundsActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  static override getDefaultArtwork(data: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = artOf(CONFIG.Actor.dataModels, data.type);
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  /** Foundry looks only at the actor's own effects, but switching a status off must end a wound's too. */
  override async toggleStatusEffect(
    id: string,
    { active = !this.statuses.has(id), ...options }: Actor.ToggleStatusEffectOptions = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    const carried = active ? [] : this.items.contents.flatMap(({ effects }) => effects.contents);
    const ended = carried.filter(({ statuses }) => statuses.size === 1 && statuses.has(id));
    const [result] = await Promise.all([
      super.toggleStatusEffect(id, { active, ...options }),
      ...ended.map((effect) => effect.delete()),
    ]);
    return ended.length ? false : result;
  }
}

export class WoundsItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = artOf(CONFIG.Item.dataModels, data.type);
    return img ? { img } : super.getDefaultArtwork(data);
  }
}
