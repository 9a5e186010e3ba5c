import type { Command } from "commander";
import { modularMultipliers } from "../cores/modular-multiplier/designs.ts";
import { hex } from "../formats/notation.ts";
import { readModmul, type TypedModmul } from "../formats/typed-modmul.ts";
import { bitLength } from "../math/bits.ts";
import { isToyField } from "../math/curves.ts";
import { curveFrom } from "../math/named-curves.ts";
import { type ModmulRun, runModmul } from "../sim/modmul.ts";
import { loadModule } from "./package-files.ts";
import { wholeNumber } from "./whole-number.ts";

type Options = TypedModmul & { readonly json?: boolean };

function asText({ modmul, product, montgomery, expected, cycles, firstMismatch }: ModmulRun): string {
  const { design, curve, x, y } = modmul;
  const text = isToyField(curveFrom(curve).field) ? String : hex;
  const prime = curve.subgroup ? `the prime of ${curve.name}` : curve.field.modulus;
  return [
    `${design} modulo ${prime}, X = ${text(x)}, Y = ${text(y)}`,
    ...(montgomery ? [`X·Y/R      ${text(montgomery.product)}, with R = 2^${bitLength(montgomery.r) - 1}`] : []),
    `product    ${text(product)}${montgomery ? ", after a second product, with R² mod p" : ""}`,
    `cycles     ${cycles}, simulated${montgomery ? ", for each product" : ""}`,
    `registers  ${firstMismatch ? `MISMATCH with the model, first in ${firstMismatch.signal} at cycle ${firstMismatch.cycle}` : "agree with the model in every cycle"}`,
    `result     ${product === expected ? "agrees with arithmetic" : `WRONG: arithmetic gives ${text(expected)}`}`,
  ].join("\n");
}

async function modmul(options: Options): Promise<void> {
  const reading = readModmul(options);
  for (const notice of reading.notices) console.error(`Notice: ${notice}`);
  const run = await runModmul(reading.modmul, loadModule);
  const { product, montgomery, cycles, agrees } = run;
  const added = montgomery && { montgomeryProduct: montgomery.product.toString(16), r: montgomery.r.toString(16) };
  const json = { product: product.toString(16), ...added, cycles, agrees };
  console.log(options.json ? JSON.stringify(json) : asText(run));
  if (!agrees) process.exitCode = 1;
}

export function register(command: Command): void {
  command
    .requiredOption("--design <id>", `one of ${modularMultipliers.map(({ id }) => id).join(", ")}`)
    .option("--curve <name>", "the curve whose prime to use, such as P-256 or toy-p251")
    .option("--prime <p>", "in place of --curve: any prime from 5 to 65,521, or for Montgomery any odd modulus")
    .option(
      "--word <bits>",
      "for montgomery-word: the bits that a cycle reads (default: 16, or 4 for a small p)",
      wholeNumber(1, 1024),
    )
    .requiredOption("--x <text>", "the first factor, below p: decimal, 0x hex, p-1, and more")
    .requiredOption("--y <text>", "the second factor, which is read a bit or a word a cycle")
    .action(modmul);
}
