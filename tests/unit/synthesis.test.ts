import { describe, expect, test } from "vitest";
import { besideOurs } from "../../content/papers/beside.ts";
import { paperById, paperIds, tableOf } from "../../content/papers/papers.ts";
import { coreSweep } from "../../scripts/synth/core-sweep.ts";
import { bareCode, coreHash } from "../../scripts/synth/measure-cores.ts";
import { resourcesOf, withCopies } from "../../scripts/synth/netlist.ts";
import { defaultAssumptions } from "../../web/src/circuit/cost.ts";
import { clockPeriodNs, synthesisOf, synthesisRows } from "../../web/src/circuit/synthesis.ts";
import { designs } from "../../web/src/cores/designs.ts";

const lut = (output, ...inputs) => ({
  type: `LUT${inputs.length}`,
  inputs: Object.fromEntries(inputs.map((net, i) => [`I${i}`, [net]])),
  outputs: { O: [output] },
});
const four = (name) => [0, 1, 2, 3].map((bit) => `${name}${bit}`);
const carry = (name, from, S = four("in")) => ({
  type: "CARRY4",
  inputs: { CI: [from], CYINIT: ["0"], DI: four("in"), S },
  outputs: { CO: four(`${name}.carry`), O: four(`${name}.sum`) },
});

describe("reading a mapped netlist", () => {
  test("a flip-flop ends a path, and starts the next", () => {
    const register = { type: "FDRE", inputs: { D: ["c"] }, outputs: { Q: ["q"] } };
    expect(resourcesOf([lut("a", "q"), lut("b", "a", "q"), lut("c", "b"), register])).toMatchObject({
      luts: 3,
      flipFlops: 1,
      path: { lutLevels: 3, fixedNs: 0 },
    });
  });

  test("a path goes through a carry chain, which can outweigh more levels of LUTs", () => {
    const chain = Array.from({ length: 40 }, (_, i) =>
      i === 0 ? carry("c0", "0", ["a", "in1", "in2", "in3"]) : carry(`c${i}`, `c${i - 1}.carry3`),
    );
    const levels = ["w", "x", "y", "z"].map((net, i, nets) => lut(net, nets[i - 1] ?? "in0"));
    const resources = resourcesOf([lut("a", "in0"), ...chain, lut("out", "c39.sum1"), ...levels]);
    expect(resources).toMatchObject({ luts: 6, carryBlocks: 40, path: { lutLevels: 2, carryBlocks: 40 } });
    expect(resources.path.fixedNs).toBeCloseTo(0.5 + 38 * 0.114 + 0.3);
    expect(clockPeriodNs(resources, defaultAssumptions).least).toBeCloseTo(0.5 + 2 * 0.8 + resources.path.fixedNs);
  });

  test("a low bit of a sum does not wait for a high bit of its operands", () => {
    const cells = (bit) => [lut("a", "in0"), carry("c", "0", ["in0", "in1", "a", "in3"]), lut("out", `c.sum${bit}`)];
    expect([1, 2].map((bit) => resourcesOf(cells(bit)).path.lutLevels)).toEqual([1, 2]);
  });

  test("LUT RAM is area, and a level after its read address only; block RAM starts a path late", () => {
    const ram = (inputs) => ({ type: "RAM32M", inputs: { ADDRA: ["in"], ...inputs }, outputs: { DOA: ["word"] } });
    const around = (inputs) => resourcesOf([lut("a", "in"), ram(inputs), lut("out", "word")]);
    expect(around({ ADDRA: ["a"] })).toMatchObject({ luts: 6, memoryLuts: 4, path: { lutLevels: 3 } });
    expect(around({ DIA: ["a"], ADDRD: ["a"] }).path.lutLevels).toBe(2);
    const block = { type: "RAMB18E1", inputs: { DIADI: ["out"] }, outputs: { DOADO: ["word"] } };
    expect(resourcesOf([block, lut("out", "word")])).toMatchObject({
      blockRams: 0.5,
      path: { lutLevels: 1, fixedNs: 2.454 },
    });
  });

  test("copies of a module add their area, and their levels only where they are in series", () => {
    const inner = (I0, O) => ({ type: "LUT1", port_directions: { I0: "input", O: "output" }, connections: { I0, O } });
    const module = { ports: { a: { bits: [2] }, p: { bits: [4] } }, cells: [inner([2], [3]), inner([3], [4])] };
    const place = (from, to) => ({ type: "part", inputs: { a: [from] }, outputs: { p: [to] } });
    const cells = withCopies([place(2, 3), place(3, 4), place(2, 5), lut(6, 4, 5)], "part", module);
    expect(resourcesOf(cells)).toMatchObject({ luts: 7, copiesOnPath: 2, path: { lutLevels: 5 } });
  });

  test("a cell of unknown cost is refused", () => {
    expect(() => resourcesOf([{ type: "DSP48E2", inputs: {}, outputs: {} }])).toThrow(/DSP48E2/);
  });

  test("DSP blocks are counted, and a path runs through them unless a register in one starts it", () => {
    const dsp = (from, to, register) => ({
      type: "DSP48E1",
      inputs: { A: [from] },
      outputs: { P: [to] },
      isSet: (name) => name === register,
    });
    expect(resourcesOf([dsp(2, 3), dsp(3, 4)])).toMatchObject({ dsps: 2, luts: 0, path: { fixedNs: 2 * 2.823 } });
    expect(resourcesOf([dsp(2, 3), dsp(3, 4, "AREG")]).path.fixedNs).toBe(2.952);
  });
});

describe("the committed results", () => {
  test("are of the present RTL (if not, run npm run synth)", () => {
    expect(synthesisRows.map(({ id, bits, hash }) => `${id}-${bits} ${hash}`)).toEqual(
      coreSweep.map((entry) => `${entry.id}-${entry.bits} ${coreHash(entry)}`),
    );
  });

  test("go stale with the code or a parameter, and not with a comment, an assertion or the layout", () => {
    const [entry] = coreSweep;
    expect(coreHash({ ...entry, parameters: { M: 5 } })).not.toBe(coreHash(entry));
    expect(coreHash({ ...entry, files: entry.files.slice(1) })).not.toBe(coreHash(entry));
    expect(bareCode("// Why.\nassign a  =\n  b;  // How.\n")).toBe("assign a = b;");
    expect(bareCode("a;\n`ifndef SYNTHESIS\nb;\n`endif\nc;\n`ifndef SYNTHESIS\nd;\n`endif")).toBe("a; c;");
  });

  test("cover every design, and every figure that stands beside a printed one", () => {
    expect(
      designs.filter(({ id, field, form }) => !synthesisOf(id, field === "binary" ? 163 : form ? 255 : 256)),
    ).toEqual([]);
    for (const paper of paperIds) {
      expect(designs.map(({ id }) => id)).toEqual(expect.arrayContaining(paperById(paper).designs));
      for (const { id, bits, printed } of besideOurs[paper].flatMap(({ pairs }) => pairs)) {
        expect(synthesisOf(id, bits)?.luts, `${id} at ${bits}`).toBeGreaterThan(0);
        expect(tableOf(paper, printed.table).rows[printed.row][printed.column]).toBeGreaterThan(0);
      }
    }
  });

  test("have 3, 8 and 13 multipliers in the point blocks, of which 2, 4 and 4 are in series", () => {
    const blocks = ["ld_double", "ld_add_mixed", "ld_add_projective"].map((id) => synthesisOf(id, 163).copied);
    expect(blocks.map(({ copies, onPath }) => `${copies} ${onPath}`)).toEqual(["3 2", "8 4", "13 4"]);
  });
});
