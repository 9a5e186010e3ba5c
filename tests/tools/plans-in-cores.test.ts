// Workbench multipliers inside the cores, on the second engine.
import { expect, test } from "vitest";
import { methodIds } from "../../web/src/circuit/methods.ts";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { planHosts } from "../../web/src/cores/plan-hosts.ts";
import { parseSetup } from "../../web/src/formats/typed-setup.ts";
import { compileWith } from "../../web/src/sim/netlist/compile.ts";
import { PLAN_FILE } from "../../web/src/sim/plan-sources.ts";
import { simulate } from "../../web/src/sim/run.ts";
import { sourcesOf } from "../../web/src/sim/sources.ts";
import { yosys } from "../support/yosys.ts";

const summaryOf = async (setup) => (await simulate(setup, loadModule, compileWith(yosys))).summary;
const ALL_HOLD = { cycle: true, invariant: true, result: true };

async function expectSameRun(typed) {
  const { cycles, result } = await summaryOf(parseSetup({ ...typed, plan: undefined }));
  expect(await summaryOf(parseSetup(typed))).toMatchObject({ cycles, result, checks: ALL_HOLD });
}

test.each(planHosts.flatMap(({ id }) => methodIds.map((method) => [id, method])))("%s with %s", (design, plan) =>
  expectSameRun({ design, curve: "toy-8", k: "0x6d", plan }),
);

test.each([
  { design: "parallel-ladder", poly: "x^3+x+1", a: "1", b: "3", k: "5", plan: "raik" },
  { design: "parallel-ladder", poly: "x^7+x+1", a: "1", b: "3", k: "0xad", plan: "three-way(overlap-free)" },
  { design: "parallel-ladder", curve: "toy-4", k: "16", plan: "karatsuba@3(general)" },
  { design: "programmable-ladder", curve: "B-163", k: "0x2d", plan: "peel(overlap-free/41)" },
  { design: "parallel-ladder", curve: "B-163", k: "0x2d", plan: "peel/1" },
  { design: "parallel-ladder", curve: "B-163", k: "0x2d", plan: "karatsuba@160(peel/1,peel/90(general),schoolbook)" },
  { design: "programmable-ladder", curve: "B-163", k: "0x2d", plan: "karatsuba/1" },
  { design: "ram-ladder", curve: "B-163", k: "0x2d", plan: "overlap-free/3(general)" },
  { design: "ram-ladder", curve: "B-233", k: "0x2d", plan: "refined/30(general)" },
])("$design with $plan, on another field", expectSameRun);

test.each([...planHosts.map(({ id }) => [id, "9"]), ["parallel-ladder", "16"]])(
  "in %s with k = %s, the products come from the plan's gates",
  async (design, k) => {
    const setup = parseSetup({ design, curve: "toy-4", k, plan: "karatsuba/2" });
    const { text } = sourcesOf(setup).files.find(({ name }) => name === PLAN_FILE);
    const edits = [{ name: PLAN_FILE, text: text.replaceAll(" ^ ", " | ") }];
    expect(await summaryOf({ ...setup, edits })).toMatchObject({ agrees: false });
  },
);
