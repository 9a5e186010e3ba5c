// npm run synth: runs Yosys on the cores and multipliers that have changed, and fits the estimator again.
// npm run synth -- ram-ladder interleaved-msb-256: only on these cores.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, runScript } from "../../wasm/build/toolchain.ts";
import { fitEstimator } from "./fit.ts";
import { measureSweep } from "./measure.ts";
import { measureCores } from "./measure-cores.ts";
import { estimatorText } from "./regression.ts";

runScript(async () => {
  const only = process.argv.slice(2);
  await measureCores(only);
  if (only.length > 0) return;
  const estimator = fitEstimator(await measureSweep());
  writeFileSync(join(root, "content/synthesis/estimator.json"), estimatorText(estimator));
  console.log(`Error on the designs that were held out: ${JSON.stringify(estimator.heldOut)}`);
});
