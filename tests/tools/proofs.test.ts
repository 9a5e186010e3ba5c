// Proofs by Yosys's SAT solver, for every input, that the RTL's arithmetic equals its specification.
import { beforeAll, expect, test } from "vitest";
import { rtlFiles, targets } from "../../wasm/build/targets.ts";
import { ensureToolchain, tool } from "../../wasm/build/toolchain.ts";
import { binaryCurves } from "../../web/src/math/named-curves.ts";

const claims = ["schoolbook", "Karatsuba", "field multiplier", "squarer", "reduction", "hybrid multiplier", "hRAIK"];
const files = [...new Set(targets.flatMap(rtlFiles))].filter((file) => !/(core|common)\//.test(file));
const modulusOf = (bits) => binaryCurves.find(({ field }) => field.bits === bits)?.field.modulus ?? 0n;

function prove(claim, bits, modulus = modulusOf(bits)) {
  const parameters = `-G M=${bits} -G F=${bits + 1}'h${modulus.toString(16)} -G Claim=${claims.indexOf(claim)}`;
  const read = `read_slang --unroll-limit 1000000 --top proofs ${parameters} ${files.join(" ")} tests/tools/proofs.sv`;
  return tool("yosys", ["-q", "-p", `${read}; proc; flatten; opt -fast; sat -prove ok_o 1 -verify`]);
}

beforeAll(ensureToolchain, 900_000);

test.each([
  ["schoolbook", 8],
  ["Karatsuba", 7],
  ["field multiplier", 4],
  ["field multiplier", 8],
  ["hybrid multiplier", 4],
  ["hRAIK", 8],
  ...[4, 8, 16].flatMap((bits) => [
    ["squarer", bits],
    ["reduction", bits],
  ]),
  ["reduction", 163],
])("the %s of %i bits equals its specification", (claim, bits) => expect(prove(claim, bits)).resolves.toBe(""));

test.each(["field multiplier", "squarer", "reduction"])(
  "the proof of the %s fails against another polynomial",
  (claim) => expect(prove(claim, 4, 0b11001n)).rejects.toThrow(/proof did fail/),
);
