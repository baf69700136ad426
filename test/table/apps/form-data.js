const FIELDS = ":is(input, select, textarea, prose-mirror)[name]";
const CASTS = {
  Number: (value) => (value === "" ? null : Number(value)),
  Boolean: (value) => value === true || value === "true",
  JSON: (value) => JSON.parse(value),
  String,
};

function rawValue(field) {
  if (field.type === "select-multiple") return Array.from(field.selectedOptions, (option) => option.value);
  if (field.type !== "checkbox") return field.value;
  if (!field.hasAttribute("value")) return field.checked;
  return field.checked ? field.value : null;
}

function typedValue(field) {
  const value = rawValue(field);
  const cast = CASTS[field.dataset.dtype ?? (["number", "range"].includes(field.type) && "Number")];
  if (!cast || value === null) return value;
  return Array.isArray(value) ? value.map(cast) : cast(value);
}

/** Fields that share a name give an array, except for radio buttons. */
function groupValue(fields) {
  if (fields[0].type !== "radio") return fields.length > 1 ? fields.map(typedValue) : typedValue(fields[0]);
  const chosen = fields.find((field) => field.checked);
  return chosen ? typedValue(chosen) : null;
}

/** Every enabled, named field of a form, whether or not it changed. */
export class FormDataExtended extends FormData {
  object = {};

  constructor(form, { disabled = false, readonly = true } = {}) {
    super();
    const groups = new Map();
    for (const field of form.querySelectorAll(FIELDS)) {
      if (!field.name || (!disabled && (field.disabled || field.matches(":disabled")))) continue;
      if (!readonly && field.readOnly) continue;
      groups.set(field.name, [...(groups.get(field.name) ?? []), field]);
    }
    for (const [name, fields] of groups) this.set(name, groupValue(fields));
    for (const image of form.querySelectorAll("img[data-edit]")) {
      this.set(image.dataset.edit, image.getAttribute("src"));
    }
  }

  set(name, value) {
    this.object[name] = value;
    super.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
}
