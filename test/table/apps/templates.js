import Handlebars from "handlebars/dist/handlebars.js";

export { Handlebars };

/** Templates that Foundry brings, and that systems name in PARTS. */
const CORE_TEMPLATES = {
  "templates/generic/tab-navigation.hbs": `
    <nav class="sheet-tabs tabs">
      {{#each tabs}}
        <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
          {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}
          {{#if label}}<span>{{localize label}}</span>{{/if}}
        </a>
      {{/each}}
    </nav>`,
  "templates/generic/form-footer.hbs": `
    <footer class="form-footer">
      {{#each buttons}}
        <button type="{{type}}" class="{{cssClass}}" {{#if action}}data-action="{{action}}"{{/if}} {{disabled disabled}}>
          {{#if icon}}<i class="{{icon}}" inert></i>{{/if}}
          <span>{{localize label}}</span>
        </button>
      {{/each}}
    </footer>`,
};

const compiled = new Map();

async function download(path) {
  const response = await fetch(new URL(path, location.origin).href);
  if (!response.ok) throw new Error(`There is no template at ${path}.`);
  return response.text();
}

async function compile(path) {
  return Handlebars.compile(CORE_TEMPLATES[path] ?? (await download(path)), { preventIndent: true });
}

/** A template is a partial only once it has been loaded, so one that nobody lists fails here too. */
export async function getTemplate(path, id = path) {
  if (!compiled.has(path)) compiled.set(path, compile(path));
  const template = await compiled.get(path);
  Handlebars.registerPartial(id, template);
  return template;
}

export async function loadTemplates(paths) {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data = {}) {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
