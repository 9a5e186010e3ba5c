import { join } from "node:path";
import { expect, test } from "vitest";
import { ladderscope } from "../support/commands.ts";

const folder = process.env.LADDERSCOPE_VECTORS ?? "../shared/vectors";

// Each file has 15 curves, of which 10 are binary.
test.each([
  ["KeyPair.rsp", 10, 3],
  ["PKV.rsp", 12, 12],
  ["KAS_ECC_CDH_PrimitiveTest.txt", 25, 2],
  ["nist_ecc.txt", 52, 22],
])("%s, with %i records a curve, passes its first %i", (file, records, limit) => {
  const { stdout, stderr, status } = ladderscope(
    "check",
    join(folder, file),
    "--design",
    "parallel-ladder",
    "--limit",
    `${limit}`,
    "--json",
  );
  expect([stderr, status]).toEqual(["", 0]);
  expect(JSON.parse(stdout)).toEqual({ passed: 10 * limit, failed: 0, skipped: 15 * records - 10 * limit });
});

test.each([
  ["ram-ladder", "KAS_ECC_CDH_PrimitiveTest.txt", 10],
  ["iterative-ladder-2", "KAS_ECC_CDH_PrimitiveTest.txt", 6],
  ["iterative-ladder-4", "KeyPair.rsp", 6],
  ["iterative-ladder-8", "KeyPair.rsp", 6],
  ["double-add-mixed", "KAS_ECC_CDH_PrimitiveTest.txt", 1],
  ["double-add-projective", "KeyPair.rsp", 1],
  ["programmable-ladder", "KeyPair.rsp", 4],
  ["prime-ladder-msb", "KeyPair.rsp", 5],
  ["prime-ladder-lsb", "nist_ecc.txt", 5],
])("%s passes the first record of %s on each of its %i curves", (design, file, curves) => {
  const { stdout, stderr, status } = ladderscope(
    "check",
    join(folder, file),
    "--design",
    design,
    "--limit",
    "1",
    "--json",
  );
  expect([stderr, status]).toEqual(["", 0]);
  expect(JSON.parse(stdout)).toMatchObject({ passed: curves, failed: 0 });
});
