/** Six-sided dice with these faces, for `rigDice`. */
export const d6 = (...faces) => faces.map((face) => [face, 6]);
