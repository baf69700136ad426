/** The text of a notes field, with its links made live and its secrets kept from those who do not own it. */
export async function notesOf(
  document: Actor.Implementation | Item.Implementation,
  field = "notes",
  label = "WNS.Sheet.notes",
): Promise<{ field: string; label: string; raw: string; enriched: string }> {
  const raw = String(foundry.utils.getProperty(document, `system.${field}`));
  const options = { secrets: document.isOwner, relativeTo: document };
  return {
    field,
    label,
    raw,
    enriched: await foundry.applications.ux.TextEditor.implementation.enrichHTML(raw, options),
  };
}
