// @vitest-environment jsdom
import fc from "fast-check";
import { expect, test } from "vitest";
import { patch } from "../../module/ui/patch.ts";

const draw = (html) => Object.assign(document.createElement("div"), { innerHTML: html });

const { markup } = fc.letrec((tie) => ({
  markup: fc
    .array(fc.oneof({ maxDepth: 3 }, fc.constantFrom(" ", "a", "b"), tie("element")), { maxLength: 5 })
    .map((nodes) => nodes.join("")),
  element: fc
    .tuple(
      fc.constantFrom("div", "section"),
      fc.constantFrom("", 'class="x"', 'data-item-id="1"', 'data-item-id="2"'),
      tie("markup"),
    )
    .map(([tag, attribute, inside]) => `<${tag} ${attribute}>${inside}</${tag}>`),
}));
const SEEDED = { seed: 8, numRuns: 150 };

test("a patched drawing is the fresh one", () => {
  fc.assert(
    fc.property(markup, markup, (before, after) => {
      const page = draw(before);
      patch(page, draw(after));
      expect(page.innerHTML).toBe(draw(after).innerHTML);
    }),
    SEEDED,
  );
});

test("the field being typed in never leaves the page, whatever comes and goes around it", () => {
  const around = fc
    .array(markup, { minLength: 4, maxLength: 4 })
    .map(([a, b, c, d]) => `${a}<div>${b}<input name="n">${c}</div>${d}`);
  fc.assert(
    fc.property(around, around, (before, after) => {
      const page = document.body.appendChild(draw(before));
      const field = page.querySelector("input");
      field.focus();
      patch(page, draw(after), [field]);
      expect(document.activeElement).toBe(field);
      expect(page.innerHTML).toBe(draw(after).innerHTML);
      page.remove();
    }),
    SEEDED,
  );
});

test("every open editor stays, with its draft, when a section comes before them", () => {
  const editors = (text) =>
    ["powers", "notes"].map(
      (name) => `<section><prose-mirror name="${name}">${text}</prose-mirror></section>`,
    );
  const page = draw(editors("draft").join(""));
  patch(page, draw(`<section>Scars</section>${editors("stored").join("")}`), page.querySelectorAll("[name]"));
  expect([...page.children].map(({ textContent }) => textContent)).toEqual(["Scars", "draft", "draft"]);
});

test("when one row goes and another comes, the rest keep their elements", () => {
  const rows = (...ids) => draw(ids.map((id) => `\n<p data-item-id="${id}">${id}</p>`).join(""));
  const page = rows(1, 2, 3);
  const [, second, third] = page.children;
  patch(page, rows(2, 4, 3));
  expect([...page.children].map((row) => [second, third].indexOf(row))).toEqual([0, -1, 1]);
});

test("a button never turns into another under the keyboard", () => {
  const page = draw('<button data-action="answer" data-key="defence">Block</button>');
  const block = page.firstChild;
  patch(page, draw('<button data-action="answer" data-key="survival">Roll Guts</button>'));
  expect(block.parentNode).toBeNull();
});
