import type { CardModel } from "./data/card.ts";

interface Receipts {
  /** The latest writes that changed this document. */
  receipts: string[];
  /** The id of the card that made it. */
  card: string;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  // Actors and items are left out, since their models and documents would be defined by each other.
  // Their `system` is narrowed with `instanceof`.
  interface DataModelConfig {
    ChatMessage: { card: typeof CardModel };
  }

  interface FlagConfig {
    Actor: { "wounds-and-scars": Receipts };
    Item: { "wounds-and-scars": Receipts };
    ActiveEffect: { "wounds-and-scars": Receipts & { detail: object } };
    User: { "wounds-and-scars": { writer: string } };
  }

  interface SettingConfig {
    /** V14's name for `core.rollMode`. */
    "core.messageMode": string;
    "wounds-and-scars.dying": boolean;
    "wounds-and-scars.bleedRepeats": boolean;
    "wounds-and-scars.witsInitiative": boolean;
    "wounds-and-scars.foeScars": boolean;
    "wounds-and-scars.capArmor": boolean;
  }
}
