// Each cell of the second engine against Yosys's own evaluation of it.
import { expect, test } from "vitest";
import { seededBits } from "../../web/src/math/seeded-bits.ts";
import { combinationalTypes } from "../../web/src/sim/netlist/cells.ts";
import { lower } from "../../web/src/sim/netlist/lower.ts";
import { readRtlil } from "../../web/src/sim/netlist/rtlil.ts";
import { NetlistSimulator } from "../../web/src/sim/netlist/simulator.ts";
import { yosys } from "../support/yosys.ts";

const widths = [1, 2, 7, 31, 32, 33, 63, 64, 65, 127, 128, 129, 163, 257];
const ROUNDS = 24;

const UNARY = /^\$(pos|not|neg|reduce_|logic_not)/;
const SHIFT = /^\$s?sh/;

/** Each is the cell's parameters and the widths of its ports. */
function shapesOf(type, pick) {
  if (/mux$/.test(type)) {
    return widths.flatMap((WIDTH) =>
      [1, 2, 3].map((S_WIDTH) => {
        const many = WIDTH << S_WIDTH;
        return {
          $mux: [{ WIDTH }, { A: WIDTH, B: WIDTH, S: 1, Y: WIDTH }],
          $bwmux: [{ WIDTH }, { A: WIDTH, B: WIDTH, S: WIDTH, Y: WIDTH }],
          $pmux: [
            { WIDTH, S_WIDTH },
            { A: WIDTH, B: WIDTH * S_WIDTH, S: S_WIDTH, Y: WIDTH },
          ],
          $bmux: [
            { WIDTH, S_WIDTH },
            { A: many, S: S_WIDTH, Y: WIDTH },
          ],
          $demux: [
            { WIDTH, S_WIDTH },
            { A: WIDTH, S: S_WIDTH, Y: many },
          ],
        }[type];
      }),
    );
  }
  return widths.flatMap((A) =>
    [0, 1, 2, 3, 4, 5].map((variant) => {
      const signed = variant % 2;
      const other = () => (variant < 2 ? A : pick(widths));
      const Y = other();
      if (UNARY.test(type))
        return [
          { A_WIDTH: A, A_SIGNED: signed, Y_WIDTH: Y },
          { A, Y },
        ];
      const B = SHIFT.test(type) ? pick([1, 5, 6, 7, 9, 32, 70]) : type === "$pow" ? pick([1, 3, 6]) : other();
      // Yosys evaluates a power of mixed signs as unsigned, unlike the standard, so that has a test in Verilog.
      const B_SIGNED = /shift/.test(type) ? pick([0, 1]) : SHIFT.test(type) ? 0 : signed;
      const A_SIGNED = type === "$shiftx" ? 0 : signed;
      return [
        { A_WIDTH: A, B_WIDTH: B, A_SIGNED, B_SIGNED, Y_WIDTH: Y },
        { A, B, Y },
      ];
    }),
  );
}

const literal = (width, value) => `${width}'${value.toString(2).padStart(width, "0")}`;

test.each([...combinationalTypes])("%s computes what Yosys does, on signals and on constants", async (type) => {
  const random = seededBits(17);
  const pick = (list) => list[Number(random(16)) % list.length];
  function valueFor(port, width, first) {
    const top = 1n << BigInt(width - 1);
    // Two selects at once are undefined.
    if (type === "$pmux" && port === "S") return (1n << BigInt(pick([0, 1, 2, 3]))) % (2n * top);
    const edges = [0n, 1n, -1n, top, top - 1n, 2n ** 64n - 1n, 2n ** 64n, 2n ** 32n, first, first + 1n, first ^ top];
    return BigInt.asUintN(width, pick([pick(edges), pick(edges), random(width), random(width), random(8), -random(7)]));
  }

  // Every shape comes twice, the second time with a constant for one input, which the compiler folds.
  const cells = shapesOf(type, pick).flatMap(([parameters, ports]) =>
    [null, pick(Object.keys(ports).slice(0, -1))].map((fixed) => ({ parameters, ports, fixed })),
  );
  let position = 0;
  const lines = cells.flatMap(({ parameters, ports, fixed }, i) => [
    ...Object.entries(ports).map(
      ([port, width]) => `wire width ${width} ${port === "Y" ? "output" : "input"} ${++position} \\${port}${i}`,
    ),
    `cell ${type} $c${i}`,
    ...Object.entries(parameters).map(([name, value]) => `parameter \\${name} ${value}`),
    ...Object.entries(ports).map(
      ([port, width]) =>
        `connect \\${port} ${port === fixed ? literal(width, valueFor(port, width, 5n)) : `\\${port}${i}`}`,
    ),
    "end",
  ]);
  const text = ["module \\top", ...lines, "end", ""].join("\n");
  const rounds = Array.from({ length: ROUNDS }, () =>
    cells.flatMap(({ ports: { Y: _, ...inputs } }, i) => {
      let first = null;
      return Object.entries(inputs).map(([port, width]) => {
        const value = valueFor(port, width, first ?? 0n);
        first ??= value;
        return { name: port + i, width, value };
      });
    }),
  );

  const shown = cells.map((_, i) => `-show Y${i}`).join(" ");
  const commands = rounds.map((inputs) => {
    const settings = inputs.map(({ name, width, value }) => `-set ${name} ${width}'h${value.toString(16)}`);
    return `tee -q -a results eval ${settings.join(" ")} ${shown}`;
  });
  const { files, stderr } = await yosys({
    script: "read_rtlil top.il; script evaluate.ys",
    files: { "top.il": text, "evaluate.ys": commands.join("\n") },
    outputs: ["results"],
  });
  // An unknown bit, as from a division by zero, is 0 in a simulator of two states.
  const wanted = [...files.results.matchAll(/^Eval result: \S+ = (?:\d+'([01x]+)|(-?\d+))\.$/gm)].map(
    ([, bits, decimal]) => (bits ? BigInt(`0b${bits.replaceAll("x", "0")}`) : BigInt.asUintN(32, BigInt(decimal))),
  );
  expect(wanted.length, stderr).toBe(ROUNDS * cells.length);

  const simulator = await NetlistSimulator.create(lower(readRtlil(text)).design);
  for (const [round, inputs] of rounds.entries()) {
    for (const { name, value } of inputs) simulator.set(name, value);
    for (const [i, cell] of cells.entries()) {
      const given = inputs.filter(({ name }) => name.slice(1) === `${i}`).map(({ value }) => value.toString(16));
      expect(simulator.get(`Y${i}`), `${JSON.stringify(cell)} on ${given}`).toBe(wanted[round * cells.length + i]);
    }
  }
});

test.each(["$dff", "$dffe", "$aldff", "$aldffe"])(
  "%s keeps what Yosys's own rewriting of it computes",
  async (type) => {
    const random = seededBits(3);
    const controls = [...(type.endsWith("e") ? ["EN"] : []), ...(type.includes("al") ? ["ALOAD"] : [])];
    let position = 1;
    const lines = widths.flatMap((width, i) => {
      const inputs = {
        D: width,
        ...(type.includes("al") && { AD: width }),
        ...Object.fromEntries(controls.map((port) => [port, 1])),
      };
      return [
        ...Object.entries(inputs).map(([port, bits]) => `wire width ${bits} input ${++position} \\${port}${i}`),
        `wire width ${width} output ${++position} \\Q${i}`,
        `cell ${type} $c${i}\nparameter \\WIDTH ${width}\nparameter \\CLK_POLARITY 1\nconnect \\CLK \\clk`,
        ...controls.map((port, j) => `parameter \\${port}_POLARITY ${(i >> j) & 1}`),
        ...[...Object.keys(inputs), "Q"].map((port) => `connect \\${port} \\${port}${i}`),
        "end",
      ];
    });
    const text = ["module \\top", "wire input 1 \\clk", ...lines, "end", ""].join("\n");
    const { stdout } = await yosys({
      script: "read_rtlil top.il; async2sync; dffunmap; write_rtlil",
      files: { "top.il": text },
      outputs: [],
    });
    expect(new Set(stdout.match(/(?<=cell )\S+ff\S*/g))).toEqual(new Set(["$dff"]));

    const [ours, plain] = [text, stdout].map((each) => lower(readRtlil(each)).design);
    const simulators = await Promise.all([ours, plain].map(NetlistSimulator.create));
    const expectSame = () => {
      const [first, second] = simulators.map((simulator) => widths.map((_, i) => simulator.get(`Q${i}`)));
      expect(first).toEqual(second);
      return first;
    };
    for (let round = 0; round < ROUNDS; round++) {
      const inputs = ours.ports.filter(({ name, direction }) => direction === "input" && name !== "clk");
      // Loads and data change in different cycles, since the rewritten register sees a load only at an edge.
      for (const { name, bits } of inputs.filter(({ name }) => name.startsWith("ALOAD") === (round % 2 === 1))) {
        const value = random(bits);
        for (const simulator of simulators) simulator.set(name, value);
      }
      for (const simulator of simulators) simulator.tick();
      const held = expectSame();
      if (type === "$dff") expect(held).toEqual(widths.map((_, i) => simulators[0].get(`D${i}`)));
    }
  },
);
