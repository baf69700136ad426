import { type DrawnClass, patching } from "./redraw.ts";
import { type FormClass, saving } from "./saving.ts";

import api = foundry.applications.api;
import sheets = foundry.applications.sheets;

// Extending the mixin's own result exhausts the type checker. These plain classes say what it adds.

export type Parts = Record<string, api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

export declare class WithHandlebarsActorSheet extends sheets.ActorSheetV2 {
  static PARTS: Parts;
}

export declare class WithHandlebarsItemSheet extends sheets.ItemSheetV2 {
  static PARTS: Parts;
}

export declare class WithHandlebars extends api.ApplicationV2<
  api.ApplicationV2.RenderContext,
  api.ApplicationV2.Configuration,
  api.ApplicationV2.RenderOptions & { parts: string[] }
> {
  static PARTS: Parts;
}

function mixin<Mixed>(base: unknown): Mixed {
  const withHandlebars = api.HandlebarsApplicationMixin as unknown as (base: unknown) => DrawnClass;
  return patching(withHandlebars(base)) as Mixed;
}

const sheet = <Mixed>(base: unknown): Mixed => saving(mixin<FormClass>(base)) as Mixed;

export const HandlebarsApplication = mixin<typeof WithHandlebars>(api.ApplicationV2);
export const HandlebarsActorSheet = sheet<typeof WithHandlebarsActorSheet>(sheets.ActorSheetV2);
export const HandlebarsItemSheet = sheet<typeof WithHandlebarsItemSheet>(sheets.ItemSheetV2);
