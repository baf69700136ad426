// The fixture system's one module. It records what Foundry calls in `game.system.api.calls`.
const { CONFIG, Hooks, foundry, game } = globalThis;
const { fields } = foundry.data;
const calls = [];

class Hero extends foundry.abstract.TypeDataModel {
  static LOCALIZATION_PREFIXES = ["FIXTURE"];

  static defineSchema() {
    const count = (initial) => new fields.NumberField({ integer: true, min: 0, max: 20, initial });
    return {
      hp: new fields.SchemaField({ value: count(10), max: count(10) }),
      might: count(2),
      mood: new fields.StringField({ choices: ["calm", "angry"], initial: "calm" }),
      notes: new fields.HTMLField(),
      diary: new fields.HTMLField(),
      skills: new fields.ArrayField(
        new fields.SchemaField({ name: new fields.StringField(), rank: count(1) }),
      ),
      tallies: new fields.TypedObjectField(count(0)),
    };
  }

  static migrateData(source) {
    calls.push(["migrateData", Object.keys(source)]);
    if ("strength" in source) source.might = source.strength;
    return super.migrateData(source);
  }

  prepareDerivedData() {
    this.lift = this.might * 10;
  }

  async _preUpdate(changes) {
    calls.push(["_preUpdate"]);
    return changes.name !== "Forbidden";
  }

  _onUpdate() {
    calls.push(["_onUpdate"]);
  }
}

class Gear extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { weight: new fields.NumberField({ initial: 1 }) };
  }
}

class Note extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { text: new fields.StringField({ required: true }) };
  }
}

class LuckyRoll extends foundry.dice.Roll {}

class RecordedCombat extends foundry.documents.Combat {
  async _onEndTurn(combatant, { skipped }) {
    calls.push(["endTurn", combatant.name, skipped]);
  }

  async _onEndRound({ round }) {
    calls.push(["endRound", round]);
  }

  async _onStartRound({ round }) {
    calls.push(["startRound", round]);
  }

  async _onStartTurn(combatant, { skipped }) {
    calls.push(["startTurn", combatant.name, skipped]);
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Item.dataModels.gear = Gear;
  CONFIG.ChatMessage.dataModels.note = Note;
  CONFIG.Combat.documentClass = RecordedCombat;
  CONFIG.Dice.rolls.push(LuckyRoll);
  game.system.api = { calls, LuckyRoll };
});
