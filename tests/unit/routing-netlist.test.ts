import { expect, test } from "vitest";
import { coreParts, labelsOf } from "../../scripts/route/labels.ts";
import { lutLevelsOf } from "../../scripts/route/netlist.ts";
import { registered } from "../../scripts/route/registered.ts";

const cell = (type, inputs, [output, net], parameters = {}) => ({
  type,
  parameters,
  port_directions: { ...Object.fromEntries(Object.keys(inputs).map((port) => [port, "input"])), [output]: "output" },
  connections: Object.fromEntries([...Object.entries(inputs), [output, net]].map(([port, each]) => [port, [each]])),
});
const gate = (type, Y, A, B) => cell(`$_${type}_`, { A, B }, ["Y", Y]);
const flipFlop = (Q, DI) => cell("TRELLIS_FF", { DI }, ["Q", Q]);
function lut(Z, compute, A, B, C = "0", D = "0") {
  const entries = Array.from({ length: 16 }, (_, i) => compute(i & 1, (i >> 1) & 1, (i >> 2) & 1, i >> 3));
  return cell("LUT4", { A, B, C, D }, ["Z", Z], { INIT: entries.reverse().join("") });
}
const wires = (named) =>
  Object.fromEntries(Object.entries(named).map(([name, bits]) => [name, { hide_name: 0, bits }]));
const ports = { x_i: { direction: "input", bits: [2, 3, 4] } };

// total_q <= (x[0] & x[1] ^ x[2]) ^ total_q, with the part in brackets in a multiplier.
const gates = {
  ports,
  cells: { a: gate("AND", 5, 2, 3), b: gate("XOR", 6, 5, 4), c: gate("XOR", 7, 6, 8), state: flipFlop(8, 7) },
  netnames: wires({
    x_i: [2, 3, 4],
    "g_field.u_multiplier.a_i": [2, 3, 4],
    "g_field.u_multiplier.product_o": [6],
    "u_adder.a_i": [6],
    "u_adder.sum_o": [7],
    sum: [7],
    total_q: [8],
    "u_adder.b_i": [8],
  }),
};
const mapped = {
  ports,
  cells: {
    // No gate gives this one's function.
    a: lut(20, (a, b) => a & (1 - b), 2, 3),
    b: lut(21, (a, b, c) => 1 ^ a ^ b ^ c, 20, 2, 4),
    c: lut(22, (a, b) => 1 ^ a ^ b, 21, 23),
    state: flipFlop(23, 22),
  },
};

test("a LUT takes the name of the signal that it equals, where that is driven, or else its reader's part", () => {
  const { signalOf, partOf } = labelsOf(mapped, gates, coreParts);
  expect([3, 20, 21, 22, 23].map((net) => [signalOf(net), partOf(net)])).toEqual([
    ["x_i[1]", "storage"],
    [undefined, "multiplier"],
    ["~u_multiplier.product_o", "multiplier"],
    ["sum", "adder"],
    ["total_q", "storage"],
  ]);
});

test("levels end at a register", () => expect(lutLevelsOf(Object.values(mapped.cells))).toBe(3));

test("each port that is used gets a register, on a clock that is added if there is none", () => {
  const outputs = { y_o: { direction: "output", bits: [22, "0"] }, spare_i: { direction: "input", bits: [30] } };
  const design = registered({ ...mapped, ports: { ...ports, ...outputs } });
  const added = design.cells.slice(-design.portRegisters).map(({ connections }) => connections);
  const { clk, x_i, y_o, spare_i } = design.ports;
  expect(added.map(({ DI, Q }) => [...DI, ...Q])).toEqual([
    ...x_i.bits.map((pin, i) => [pin, 2 + i]),
    [22, ...y_o.bits],
  ]);
  expect(new Set(added.flatMap(({ CLK }) => CLK))).toEqual(new Set(clk.bits));
  expect(Math.min(...clk.bits, ...x_i.bits, ...y_o.bits)).toBeGreaterThan(30);
  expect(spare_i).toBeUndefined();
});

test("a pin that is left open gives no part to a LUT that matches nothing", () => {
  const ram = cell("DP16KD", { ADA0: "x" }, ["DOA0", 40]);
  const withRam = {
    ...gates,
    cells: { ...gates.cells, ram },
    netnames: { ...gates.netnames, ...wires({ word: [40] }) },
  };
  expect(labelsOf(mapped, withRam, coreParts).partOf(20)).toBe("multiplier");
});

test("a LUT that takes the place of a carry cell gets its name", () => {
  // With C and D high, a bit passes the carry on if A differs from B. Otherwise its carry is A.
  const sum = "0110000000001010";
  const inputs = { A0: 2, B0: 3, C0: "1", D0: "1", A1: "0", B1: "0", C1: "1", D1: "1", CIN: 4 };
  const adder = cell("CCU2C", inputs, ["S1", 9], { INIT0: sum, INIT1: sum, INJECT1_0: "NO", INJECT1_1: "NO" });
  const chain = { ports, cells: { adder }, netnames: wires({ carry: [9] }) };
  const majority = { ports, cells: { a: lut(20, (a, b, c) => Number(a + b + c > 1), 2, 3, 4) } };
  expect(labelsOf(majority, chain, coreParts).signalOf(20)).toBe("carry");
});

test("a gate that cannot be simulated is an error", () => {
  const odd = { ...gates, cells: { a: gate("AOI3", 5, 2, 3) } };
  expect(() => labelsOf(mapped, odd, coreParts)).toThrow("$_AOI3_");
});
