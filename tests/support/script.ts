/** Pins that drive a simulator, and keep each step as a line for a native program. */
export function scripted(simulator, afterStep = () => {}) {
  const script = [];
  function note(line) {
    script.push(line);
    afterStep();
  }
  return {
    script,
    get: (path) => simulator.get(path),
    set(port, value) {
      simulator.set(port, value);
      note(`set ${port} ${value.toString(16)}`);
    },
    tick() {
      simulator.tick();
      note("tick");
    },
    flip(path, bit) {
      simulator.flip(simulator.probe(path), bit);
      note(`flip ${path} ${bit}`);
    },
  };
}
