import { h, iconButton } from "../apps/dom.js";

const STEPS = [
  ["Target", "a token with T while pointing at it, or click one that is not yours."],
  ["Double-click", "your token for its sheet."],
  ["Drag", "from a compendium (the book tab) onto a token."],
];

export function hint() {
  const steps = STEPS.flatMap(([verb, rest]) => [h("strong", {}, verb), ` ${rest} `]);
  const element = h(
    "aside",
    { id: "hint" },
    h("p", {}, steps, h("em", {}, "This practice table is a stand-in, not Foundry.")),
    iconButton("xmark", "Dismiss the hint", { class: "inline-control", onclick: () => element.remove() }),
  );
  return element;
}
