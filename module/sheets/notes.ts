/** The text of a notes field, with its links made live and its secrets kept from those who do not own it. */
export async function notesOf(
  document: Actor.Implementation | Item.Implementation,
): Promise<{ raw: string; enriched: string }> {
  const raw = String(foundry.utils.getProperty(document, "system.notes"));
  const options = { secrets: document.isOwner, relativeTo: document };
  return { raw, enriched: await foundry.applications.ux.TextEditor.implementation.enrichHTML(raw, options) };
}
