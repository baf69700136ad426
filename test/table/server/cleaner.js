import { BUILDS, embeddedIn } from "../common/constants.js";
import { migrateEffect } from "../common/effect-migration.js";
import { SchemaField } from "../common/fields.js";
import { defineFields, subtypesOf } from "../common/schemas.js";
import { isNewerVersion } from "../common/utils.js";
import { sanitizeAt } from "./sanitize.js";

const CORE_HTML_FIELDS = {
  ChatMessage: ["content", "flavor"],
  ActiveEffect: ["description"],
  JournalEntryPage: ["text.content"],
};

/** Cleans documents as Foundry's server does: by core schema and manifest, with none of the system's code. */
export class Cleaner {
  #schemas = {};

  constructor(documentTypes, generation) {
    this.documentTypes = documentTypes;
    this.generation = generation;
    this.coreVersion = `${generation}.${BUILDS[generation]}`;
  }

  /** The paths under `system` that the manifest lists as a subtype's `htmlFields` or `gmOnlyFields`. */
  declared(documentName, type, list) {
    return (this.documentTypes[documentName]?.[type]?.[list] ?? []).map((path) => `system.${path}`);
  }

  sanitize(documentName, type, data) {
    const paths = [
      ...(CORE_HTML_FIELDS[documentName] ?? []),
      ...this.declared(documentName, type, "htmlFields"),
    ];
    for (const path of paths) sanitizeAt(data, path);
  }

  /** Returns a clean copy, or throws. */
  clean(documentName, data) {
    const { generation, coreVersion, documentTypes } = this;
    const schema = (this.#schemas[documentName] ??= new SchemaField(
      defineFields(documentName, { generation, types: subtypesOf(documentName, documentTypes) }),
    ));
    const copy = structuredClone(data);
    const source = schema.clean(
      documentName === "ActiveEffect" && generation >= 14 ? migrateEffect(copy) : copy,
    );
    const failure = schema.validate(source);
    if (failure) throw new Error(`${documentName} validation errors: ${failure.message}`);
    if (isNewerVersion(source._stats.coreVersion ?? 0, coreVersion)) {
      throw new Error(`${documentName} [${source._id}] comes from a newer Foundry than ${coreVersion}.`);
    }
    this.sanitize(documentName, source.type, source);
    for (const [key, childName] of embeddedIn(documentName)) {
      source[key] = source[key].map((child) => this.clean(childName, child));
    }
    return source;
  }
}
