// `grade` on answers to the Verilog lab, as a class really hands them in.
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { toolchainDir } from "../../wasm/build/toolchain.ts";
import { runBench } from "../../web/src/analysis/verilog/run-bench.ts";
import { markAll } from "../../web/src/formats/marking/marker.ts";
import { verilogMarker } from "../../web/src/formats/marking/verilog.ts";
import { compileWith } from "../../web/src/sim/netlist/compile.ts";
import { ladderscopeIn, scratchFolder } from "../support/commands.ts";
import { expectRefusal, json } from "../support/refusals.ts";
import { messyClass, modelAnswer } from "../support/verilog-answers.ts";
import { yosys } from "../support/yosys.ts";

const inScratch = scratchFolder(afterAll);
const env = { ...process.env, PATH: join(toolchainDir, "bin") + delimiter + process.env.PATH };
const grade = (...args) => ladderscopeIn({ env }, "grade", ...args);

function folderOf(name, files) {
  for (const [path, content] of files) {
    mkdirSync(dirname(inScratch(`${name}/${path}`)), { recursive: true });
    writeFileSync(inScratch(`${name}/${path}`), content);
  }
  return inScratch(name);
}

test("a folder of Verilog is known as such, and every file is marked, whatever is wrong with the others", () => {
  const result = grade(folderOf("class", [...messyClass, [".DS_Store", ""]]), "--json");
  expect([result.status, result.stderr]).toEqual([1, ""]);
  expect(json(result).map(({ file, outcome, reason }) => [file, outcome, reason])).toEqual(
    messyClass.map(([file, , outcome, reason]) => [file, outcome, expect.stringMatching(reason)]),
  );
});

test("--exercise marks every file against one exercise, and the status is 0 only if all pass", () => {
  const folder = folderOf("one", [["a.sv", modelAnswer("karatsuba")]]);
  const { status, stdout } = grade(folder, "--exercise", "karatsuba");
  expect([status, ...stdout.trimEnd().split("\n")]).toEqual([
    0,
    "file,exercise,right,passed,outcome,inputs,gates,warnings,reason",
    expect.stringMatching(/^a.sv,karatsuba,yes,yes,passed,\d{4},399,0,.*edge and seeded/),
  ]);
  const other = grade(folder, "--exercise", "squarer", "--json");
  expect([other.status, json(other)]).toMatchObject([
    1,
    [{ outcome: "wrong ports", reason: expect.stringMatching(/named gf16_squarer/) }],
  ]);
  expectRefusal(grade(folder, "--exercise", "cuber"), /no exercise “cuber”.*squarer/);
  expectRefusal(grade(folder, "--exercise", "all", "--challenge", "own"), /cannot be used with/);
});

test("a file that crashes Yosys gets a row, and a Yosys that cannot run at all stops the marking", async () => {
  const submissions = ["// crash\n", ""].map((comment, i) => {
    const bytes = Buffer.from(comment + modelAnswer("squarer"));
    return { file: `${i}.sv`, size: async () => bytes.length, bytes: async () => bytes };
  });
  function markWith(fails) {
    const run = (job) => (fails(job) ? Promise.reject(new Error("Yosys crashed.")) : yosys(job));
    return markAll(verilogMarker("all", { yosys: run, compile: compileWith(run), runBench }), submissions, () => true);
  }
  expect(await markWith(({ files }) => `${Object.values(files)}`.includes("crash"))).toMatchObject([
    { outcome: "not checked", reason: "Yosys crashed." },
    { outcome: "passed" },
  ]);
  await expect(markWith(() => true)).rejects.toThrow("Yosys crashed.");
});
