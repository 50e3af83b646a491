// The runner clones a failed assertion's values to report them. An element or a function cannot be cloned,
// so the run would wait out its time limit and name no test. The assertion's message already describes both values.
afterEach(function dropValuesThatCannotBeCloned() {
  const { err } = this.currentTest;
  try {
    structuredClone([err?.actual, err?.expected]);
  } catch {
    delete err.actual;
    delete err.expected;
  }
});
