import { expect, test } from "vitest";
import { curveForPlan, planHostsOn, planWidths } from "../../web/src/analysis/comparison/cores-for-plan.ts";
import { curvesOf } from "../../web/src/cores/design-curves.ts";
import { designs } from "../../web/src/cores/designs.ts";
import { stockText } from "../../web/src/cores/sources.ts";
import { coreExport } from "../../web/src/formats/core-export/files.ts";
import { vectorsFor } from "../../web/src/formats/core-export/vectors.ts";
import { usualKey } from "../../web/src/formats/links/compare.ts";
import { parseSetup } from "../../web/src/formats/typed-setup.ts";
import { isOnCurve, pointKey, samePoint } from "../../web/src/math/affine.ts";
import { withCoefficients } from "../../web/src/math/curves.ts";
import { jobOf, setupOn } from "../../web/src/sim/setup.ts";
import { curve, opensslMultiple } from "../support/curves.ts";

const ADDER = "rtl/field/gf2m_adder.sv";
const setupWith = (changes) => parseSetup({ design: "ram-ladder", curve: "toy-8", k: "5", ...changes });
const filesOf = (changes) =>
  Object.fromEntries(coreExport(setupWith(changes)).files.map(({ name, text }) => [name, text]));

test.each(designs)("$id: the README has each port of the RTL, and every list has each source", (design) => {
  const files = filesOf({ design: design.id, curve: curvesOf(design)[0].name });
  const header = stockText(`rtl/core/${design.rtlTop}/${design.rtlTop}.sv`).split("\n);")[0];
  const ports = [...header.matchAll(/^ +(input|output) .*? (\w+_n?[io])\b/gm)].map(([, way, name]) => `${name} ${way}`);
  const rows = [...files["README.md"].matchAll(/^\| `(\w+)` +\| (input|output)/gm)];
  expect(ports.length).toBeGreaterThan(design.form ? 6 : 10);
  expect(rows.map(([, name, way]) => `${name} ${way}`).sort()).toEqual(ports.sort());
  expect(files["README.md"]).not.toMatch(/modified|undefined/);

  const sources = Object.keys(files).filter((name) => name.startsWith("rtl/"));
  for (const list of ["sources.f", "vivado.tcl", Object.keys(files).find((name) => name.endsWith(".core"))])
    expect(files[list].match(/rtl\/\S+/g)).toEqual(sources);
  expect(files["vivado.tcl"]).toContain("NOT RUN BY US");
});

test.each(["B-163", "P-256"].map(curve))("the vectors of $name agree with OpenSSL, and leave G", (named) => {
  const { generator, order } = named.subgroup;
  const vectors = vectorsFor({ curve: named, keyBits: named.field.bits });
  const onG = vectors.filter(({ point }) => samePoint(point, generator));
  for (const { k, expected } of onG)
    expect(expected).toEqual(k % order === 0n ? null : opensslMultiple(named, k % order).point);
  expect(onG.map(({ k }) => k)).toEqual(expect.arrayContaining([0n, 1n, order - 1n, order]));
  expect(new Set(vectors.map(({ point }) => pointKey(point))).size).toBe(4);
});

test("a curve with no generator has vectors too", () => {
  const own = withCoefficients(curve("B-163"), 1n, 5n);
  const vectors = vectorsFor({ curve: own, keyBits: 163 });
  expect(vectors.map(({ point }) => isOnCurve(own, point))).toEqual(Array(9).fill(true));
});

test("the user's k, P and flips stay out, unless k chooses the module", () => {
  expect(filesOf({ k: "77", point: "(0x9a, 0xcf)", flip: ["X1:0@5"] })).toEqual(filesOf({}));
  const top = (k) => filesOf({ design: "parallel-ladder", curve: "toy-4", k })["rtl/parallel_ladder_top.sv"];
  expect([top("15"), top("16")].map((text) => text.includes(".AnyField(1)"))).toEqual([false, true]);
});

test("an edited file keeps its place, and the README names it and the plan", () => {
  const text = `${stockText(ADDER)}// mine\n`;
  const changes = { plan: " Karatsuba / 2 ", edits: [{ name: ADDER, text }] };
  const files = filesOf(changes);
  expect(coreExport(setupWith(changes))).toMatchObject({ name: "ram-ladder-toy-8-modified", notices: [] });
  expect(files[ADDER]).toBe(text);
  expect(files["README.md"]).toMatch(/is modified.*`karatsuba\/2`.*gf2m_adder\.sv` is your own/s);
  expect(Object.keys(files)).not.toContain("rtl/multiplier/karatsuba_multiplier.sv");
});

test("users' names become safe, distinct paths", () => {
  const names = ["../../etc/a b.v", "C:\\x\\A B.V", "$(rm) [x];`y`.sv", "-f", "CON.sv", "乘法.sv", ".", "Zoë.txt"];
  const edits = names.map((name, i) => ({ name, text: `module ${i ? `m${i}` : "gf2m_adder"}; endmodule` }));
  const files = filesOf({ edits });
  expect(Object.keys(files).filter((name) => name.startsWith("rtl/own/"))).toEqual(
    ["a_b.v", "A_B_2.v", "rm_x_y.sv", "f.sv", "CON_.sv", "own.sv", "own_2.sv", "Zoe.sv"].map(
      (name) => `rtl/own/${name}`,
    ),
  );
  expect(Object.values(files).join()).not.toMatch(/\$\(rm\)|etc\/|乘/);
});

test("what the core does not use is pointed out, or refused if that is everything", () => {
  const editsOf = (modules) => modules.map((name) => ({ name: `${name}.sv`, text: `module ${name}; endmodule` }));
  const noticesOf = (modules, plan) => coreExport(setupWith({ plan, edits: editsOf(modules) })).notices.join();
  expect(() => noticesOf(["multiplier"])).toThrow(/replaces no module of ram-ladder.*gf2m_multiplier/);
  expect(noticesOf(["gf2m_adder", "stray"])).toMatch(/^Nothing in the core uses rtl.own.stray.sv/);
  expect(noticesOf(["gf2m_multiplier"], "general")).toMatch(/not use the plan/);
});

test("a plan finds a curve at each width that a core has, with the workbench's polynomial where it can", () => {
  expect(planWidths()).toEqual([3, 4, 5, 6, 7, 8, 16, 163, 233, 283, 409, 571]);
  for (const bits of planWidths()) {
    const found = curveForPlan(bits, null);
    const jobs = planHostsOn(found).map(({ id }) => jobOf(setupOn(id, found, usualKey(found))));
    expect(new Set(jobs.map((job) => job.curve.field.bits))).toEqual(new Set([bits]));
  }
  expect(curveForPlan(8, 0x11dn).field.modulus).toBe(0x11dn);
  expect(curveForPlan(8, 0x11bn).name).toBe("toy-8");
  expect([2, 9, 128].map((bits) => curveForPlan(bits, null))).toEqual([null, null, null]);
});
