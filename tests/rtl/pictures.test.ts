// The pictures that are derived from a run: the phone's datapath, a unit's sum, the rungs and the home figure's caption.
import { describe, expect, test } from "vitest";
import { designs } from "../../web/src/cores/designs.ts";
import { captionAt } from "../../web/src/ui/pages/home/caption.ts";
import { compactDrawing, linksOf } from "../../web/src/ui/views/datapath/compact.ts";
import { unitLines } from "../../web/src/ui/views/datapath/unit-lines.ts";
import { heightAt, lowestShown, rungsFrom } from "../../web/src/ui/views/rungs/rungs.ts";
import { toyOf } from "../support/curves.ts";
import { coreOf, framesOf, runOn } from "../support/runs.ts";

describe.each(designs.map((design) => [design.id, design]))("%s", (id, design) => {
  const toy = toyOf(design);
  async function sampled() {
    const run = await runOn(toy.name, 5n, { design: id });
    const all = framesOf(run);
    const frames = all.filter(({ cycle }) => cycle < 120 || cycle > all.length - 40 || cycle % 13 === 0);
    return { run, core: await coreOf(run), frames };
  }

  test("the compact drawing keeps its parts still and apart, and loses no lit wire", async () => {
    const { core, frames } = await sampled();
    const placesIn = ({ parts }) => parts.map(({ title, box }) => [title, box]);
    const first = compactDrawing(core.datapath(frames[0]));
    for (const { box } of first.parts) {
      const sharing = first.parts.filter(
        ({ box: other }) => other.x === box.x && other.y < box.y + box.height && box.y < other.y + other.height,
      );
      expect(sharing).toHaveLength(1);
      expect(box.y + box.height).toBeLessThanOrEqual(first.height);
    }
    const lost = new Set();
    for (const frame of frames) {
      const full = core.datapath(frame);
      expect(placesIn(compactDrawing(full))).toEqual(placesIn(first));
      const kept = linksOf(full).map(({ wire }) => wire);
      const leavesMux = ({ points: [[x, y]] }) =>
        full.parts.some(
          ({ kind, box }) =>
            kind === "mux" && x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height,
        );
      for (const wire of full.wires) if (wire.lit && !leavesMux(wire) && !kept.includes(wire)) lost.add(wire.title);
    }
    expect([...lost]).toEqual([]);
  });

  // Its blocks show formulas, and no values.
  if (design.rtlTop !== "double_add")
    test("the sum that a unit shows is true", async () => {
      const { core, frames } = await sampled();
      const { field } = toy;
      let checked = 0;
      for (const frame of frames) {
        for (const part of core.datapath(frame).parts.filter(({ hasResult }) => hasResult)) {
          const [a, b] = part.operands.map(frame.before);
          const sum = () => (part.sign === "−" ? field.subtract(a, b) : field.add(a, b));
          const wanted = { multiplier: () => field.multiply(a, b), squarer: () => field.square(a), adder: sum }[
            part.unit
          ];
          expect(frame.before(part.signal), `${part.title} in cycle ${frame.cycle}`).toBe(wanted());
          checked++;
        }
      }
      expect(checked).toBeGreaterThan(10);
    });

  test("the rungs spell out k, and each follows from the one below", async () => {
    const { summary, core } = await runOn(toy.name, 45n, { design: id });
    const read = core.scalar ?? 45n;
    const rungs = rungsFrom(summary, read, 0, 100);
    const bits = new Map(rungs.flatMap(({ bit }) => (bit ? [[bit.position, bit.value]] : [])));
    expect([...bits].reduce((k, [position, value]) => k + Number(value) * 2 ** position, 0)).toBe(Number(read));
    expect(rungs.at(-1).points[0].multiple).toBe(read);
    for (const [i, { points }] of rungs.slice(1).entries()) {
      const below = rungs[i].points.map(({ multiple }) => multiple);
      for (const [rail, { made, multiple }] of points.entries())
        expect(multiple).toBe(
          { double: 2n * below[rail], add: below[0] + (below[1] ?? 0n), "double, add P": 2n * below[0] + 1n }[made],
        );
    }
  });
});

test("the points climb with the cycles, and the rungs that are shown surround them", async () => {
  const { summary } = await runOn("toy-8", 181n);
  expect([0, 3, 6, 9, 45, 72].map((cycle) => heightAt(summary, cycle))).toEqual([null, 0, 0.5, 1, 7, 7]);
  expect([0, 2, 2.5, 4, 7].map((height) => lowestShown(summary, height, 5))).toEqual([0, 0, 1, 2, 3]);
});

test("a flipped bit marks the rungs from there on", async () => {
  const { summary } = await runOn("toy-8", 181n, { flips: [{ register: "X1", bit: 0, cycle: 15 }] });
  const holding = rungsFrom(summary, 181n, 0, 3).map(({ points }) => points[0].holds);
  expect(holding).toEqual([true, true, false]);
});

test("the home figure has a caption for every key and cycle", async () => {
  const run = await runOn("toy-8", 181n);
  expect(captionAt(run, 25)).toBe(
    "Bit 3 of $k$ is 0, so the ring doubles to $22P$ and the square becomes $11P + 12P = 23P$.",
  );
  for (let k = 0n; k < 256n; k += k < 4n || k > 250n ? 1n : 31n) {
    const each = await runOn("toy-8", k);
    for (let cycle = 0; cycle <= each.summary.cycles; cycle++) expect(captionAt(each, cycle)).not.toMatch(/undefined/);
  }
});

test.each([
  [3, 2, 1, ["aaa × bbb = ccc"]],
  [40, 2, 3, ["a".repeat(17), `× ${"b".repeat(17)}`, `= ${"c".repeat(17)}`]],
  [40, 2, 2, [`${"a".repeat(8)} × ${"b".repeat(8)}`, `= ${"c".repeat(17)}`]],
  [40, 2, 1, ["aaaa × bbbb = cccc"]],
  [40, 1, 3, [`${"a".repeat(17)}²`, `= ${"c".repeat(17)}`]],
])("values of %i characters, %i operands, %i lines of 20", (widest, operands, lines, expected) => {
  const [a, b, c] = [..."abc"].map((letter) => ({ widest, text: (room) => letter.repeat(Math.min(room, widest)) }));
  const sum = unitLines([a, b].slice(0, operands), operands === 1 ? "²" : "×", c, { lines, characters: 20 });
  expect(sum).toEqual(expected);
});
