/** The same in every world, so that seed data and tests can name a user. */
export const USER_IDS = Object.freeze({
  gm: "userGamemaster00",
  player1: "userPlayerOne000",
  player2: "userPlayerTwo000",
});
