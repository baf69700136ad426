import { readFileSync } from "node:fs";
import { zipFixture } from "./fixture-system.js";

// Might is bound to its prepared value on purpose, to show what that mistake costs.
const SHEET = `<div>
  <section class="tab standard-form {{tabs.stats.cssClass}}" data-group="primary" data-tab="stats">
    <input type="text" name="name" value="{{source.name}}">
    {{formGroup systemFields.might value=system.might}}
    {{formGroup systemFields.mood value=source.system.mood}}
    <input type="number" name="system.hp.max" value="1" disabled>
    {{#each document.items}}<p class="draggable" data-item-id="{{id}}">{{name}}</p>{{/each}}
  </section>
  <section class="tab {{tabs.notes.cssClass}}" data-group="primary" data-tab="notes">
    <prose-mirror name="system.notes" value="{{source.system.notes}}" toggled>{{{source.system.notes}}}</prose-mirror>
  </section>
</div>`;

/** The fixture system, with an actor sheet and a pack of gear. */
export function zipFixtureWithSheet() {
  const gear = (name, _id, folder) => ({
    _id,
    name,
    folder,
    type: "gear",
    _stats: { coreVersion: "13.346" },
  });
  const lights = { _id: "folderLights0000", _key: "!folders!folderLights0000", name: "Lights", type: "Item" };
  return zipFixture({
    manifest: { esmodules: ["main.js", "sheet.js"] },
    files: {
      "sheet.js": readFileSync(new URL("fixture-sheet.js", import.meta.url), "utf8"),
      "sheet.hbs": SHEET,
      "two-roots.hbs": "<p>One</p><p>Two</p>",
    },
    packs: { gear: [gear("Rope", "gearRope00000000"), gear("Lamp", "gearLamp00000000", lights._id), lights] },
  });
}
