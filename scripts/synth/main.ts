// npm run synth: runs Yosys on whatever has changed in the sweep, and fits the estimator again.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, runScript } from "../../wasm/build/toolchain.ts";
import { fitEstimator } from "./fit.ts";
import { measureSweep } from "./measure.ts";

runScript(async () => {
  const estimator = fitEstimator(await measureSweep());
  writeFileSync(
    join(root, "content/synthesis/estimator.json"),
    `${JSON.stringify(estimator).replaceAll('{"shape"', '\n{"shape"')}\n`,
  );
  console.log(`Error on the designs that were held out: ${JSON.stringify(estimator.heldOut)}`);
});
