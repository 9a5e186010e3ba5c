// tests/tools/core-export.test.ts runs what is exported.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { ladderscope, scratchFolder } from "../support/commands.ts";
import { expectRefusal, json } from "../support/refusals.ts";
import { SOLUTIONS } from "../support/schedules.ts";

const scratch = scratchFolder(afterAll);
const exportTo = (out, ...args) =>
  ladderscope("export", "--design", "ram-ladder", "--curve", "toy-8", "--out", out, ...args);
const read = (...path) => readFileSync(join(...path), "utf8");

test("--json lists the files, and an archive holds the same", () => {
  const out = scratch("new/folder");
  const { files } = json(exportTo(out, "--json"));
  const found = readdirSync(out, { recursive: true }).filter((name) => statSync(join(out, name)).isFile());
  expect(files.toSorted()).toEqual(found.map((name) => name.replaceAll("\\", "/")).sort());

  expect(exportTo(scratch("core.ZIP")).status).toBe(0);
  const packed = Object.entries(unzipSync(readFileSync(scratch("core.ZIP"))));
  expect(packed.map(([name, bytes]) => [name, strFromU8(bytes)])).toEqual(
    files.map((name) => [`ram-ladder-toy-8/${name}`, read(out, name)]),
  );
  expectRefusal(exportTo(scratch("core.ZIP")), /would replace .*core\.ZIP.*--force/);
});

test("a user's file is replaced only with --force, and an input never", () => {
  const out = scratch("again");
  exportTo(out);
  writeFileSync(join(out, "notes.txt"), "mine");
  expect(exportTo(out).status).toBe(0);

  writeFileSync(join(out, "Makefile"), "mine");
  expectRefusal(exportTo(out, "--plan", "general"), /would replace .* other files.*--force/);
  expect([read(out, "Makefile"), existsSync(join(out, "rtl/multiplier/plan_multiplier.sv"))]).toEqual(["mine", false]);
  expect(exportTo(out, "--force").status).toBe(0);
  expect([read(out, "Makefile").includes("verilator"), read(out, "notes.txt")]).toEqual([true, "mine"]);

  const input = join(out, "rtl/ram_ladder_top.sv");
  writeFileSync(input, "module gf2m_adder; endmodule");
  expectRefusal(exportTo(out, "--force", "--rtl", input), /would overwrite the input/);
  expect(read(input)).toBe("module gf2m_adder; endmodule");
});

test("a file in the way of the folder is refused", () => {
  writeFileSync(scratch("file"), "mine");
  expectRefusal(exportTo(scratch("file"), "--force"), /Cannot write .*not a folder/);
});

test("a wrong schedule is exported, with a notice", () => {
  writeFileSync(scratch("wrong.txt"), "XD = XD^2");
  const job = ["--design", "programmable-ladder", "--curve", "toy-8", "--schedule", scratch("wrong.txt")];
  const { status, stderr } = ladderscope("export", ...job, "--out", scratch("wrong"));
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^Notice: The schedule is legal, but wrong/)]);
});

test.each([
  ["--design interleaved-msb --curve P-256", /Multipliers page.*prime-ladder-msb/],
  ["--design ram-ladder --curve P-256", /has no curve/],
  ["--design ram-ladder --prime 17 --a 2 --b 2", /has no module/],
  ["--design ram-ladder", /Give the curve/],
  ["--design ram-ladder --curve toy-8 --plan pipeline@2(general)", /is pipelined.*such as general/],
  ["--design ram-ladder --curve toy-8 --plan bit-serial", /several cycles.*such as karatsuba\/2/],
  ["--design ram-ladder --curve toy-8 --plan toom", /no method “toom”/],
  ["--design ram-ladder --curve toy-8 --plan=", /needs a plan/],
  ["--design iterative-ladder-2 --curve B-163 --plan general", /takes no plan.*timing.*ram-ladder/],
  ["--design prime-ladder-msb --curve P-256 --plan general", /takes no plan.*prime/],
  ["--design ram-ladder --curve toy-8 --rtl absent.sv", /Cannot read absent.sv/],
  [`--design ram-ladder --curve toy-8 --schedule ${SOLUTIONS}/six-cycles.txt`, /fixed schedule/],
  ["--design double-add-mixed --curve K-163 --constant-time", /cannot run in constant time/],
])("%s is refused, and nothing is made", (args, cause) => {
  expectRefusal(ladderscope("export", ...args.split(" "), "--out", scratch("refused")), cause);
  expect(existsSync(scratch("refused"))).toBe(false);
});
