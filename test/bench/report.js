export const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;
export const times = (a, b) => `${(a / b).toFixed(2)}×`;
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/** The largest few of some amounts, as percentages of them all. */
export function shares(amounts, most) {
  const whole = [...amounts.values()].reduce((sum, amount) => sum + amount);
  return [...amounts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, most)
    .map(([name, amount]) => `${name} ${Math.round((100 * amount) / whole)}%`)
    .join(", ");
}
