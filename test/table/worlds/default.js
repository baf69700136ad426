export default {
  actors: [],
  scenes: [{ name: "Practice ground", active: true }],
  combats: [],
  macros: [],
  users: {},
};
