/** A Vitest reporter that ends the output with one line of totals. */
export default class Tally {
  onTestRunEnd(modules, errors) {
    const states = modules.flatMap((module) =>
      [...module.children.allTests()].map((test) => test.result().state),
    );
    const count = (state) => states.filter((each) => each === state).length;
    // A file that fails to load or to set up has no failed test to show for it.
    const broken = modules.filter(
      (module) => !module.ok() && ![...module.children.allTests("failed")].length,
    );
    const line = `${count("passed")} passed, ${count("failed") + broken.length + errors.length} failed`;
    process.once("exit", () => console.log(line));
  }
}
