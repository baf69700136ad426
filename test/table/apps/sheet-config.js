const registrations = [];

export const DocumentSheetConfig = {
  registerSheet(documentClass, scope, sheetClass, { types, makeDefault = false } = {}) {
    registrations.push({ documentName: documentClass.documentName, sheetClass, types, makeDefault });
  },
};

/** The last default registered for the document's type, or else the last sheet that fits it. */
export function sheetClassFor(doc) {
  const fitting = registrations.filter(
    ({ documentName, types }) => documentName === doc.documentName && (!types || types.includes(doc.type)),
  );
  return (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1))?.sheetClass ?? null;
}
