export const THEMES = { dark: "Dark", light: "Light" };

export function preferredTheme() {
  const theme = new URLSearchParams(location.search).get("theme");
  return Object.hasOwn(THEMES, theme) ? theme : "dark";
}

/** Windows take their theme from the body, and the rest of the screen from #interface. */
export function applyTheme(theme) {
  for (const element of [document.body, document.getElementById("interface")]) {
    for (const name of Object.keys(THEMES)) element.classList.toggle(`theme-${name}`, name === theme);
  }
}

/** The address of this table with one part of its query changed. */
export function addressWith(key, value) {
  const url = new URL(location.href);
  url.searchParams.set(key, value);
  return url.href;
}

/** The choice is kept in the address, so it survives a reload and each tab has its own. */
export function chooseTheme(theme) {
  history.replaceState(null, "", addressWith("theme", theme));
  applyTheme(theme);
}
