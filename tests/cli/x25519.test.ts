import { expect, test } from "vitest";
import { ladderscope } from "../support/commands.ts";
import { opensslX25519 } from "../support/curves.ts";

const k = "a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4";
const u = "e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c";
const x25519 = (...args) => ladderscope("x25519", ...args);

test("x25519 takes and gives byte strings, and u is 9 unless it is given", () => {
  const { stdout, stderr, status } = x25519("--k", k, "--u", u, "--json");
  expect([JSON.parse(stdout), stderr, status]).toEqual([
    { u: opensslX25519(k, u), cycles: 60_423, agrees: true },
    "",
    0,
  ]);
  expect(x25519("--k", k).stdout).toMatch(RegExp(`^u +${opensslX25519(k, "09".padEnd(64, "0"))}\n.*affine`, "s"));
});

test("0x in front, and a point of low order, each get a notice", () => {
  const { stdout, stderr, status } = x25519("--k", `0x${k}`, "--u", "00".repeat(32), "--json");
  expect([JSON.parse(stdout).u, status]).toEqual(["00".repeat(32), 0]);
  expect(stderr).toMatch(/k begins with 0x, but is read as bytes.*order 2/s);
});

test.each([
  ["9", /u: X25519 takes 64 hex digits, lowest byte first, and this has 1\./],
  [`${u}00`, /this has 66/],
  [u.replace("e", "g"), /“g” is not a hex digit/],
  ["", /this has 0/],
])("x25519 refuses the u %j", (text, cause) => {
  expect(x25519("--k", k, "--u", text)).toMatchObject({ stdout: "", status: 2, stderr: expect.stringMatching(cause) });
});

test("run gives the u as a number in x, and no y", () => {
  const { stdout } = ladderscope(
    ..."run --design x25519-ladder --curve Curve25519 --json".split(" "),
    "--k",
    k,
    "--point",
    u,
  );
  const x = Buffer.from(opensslX25519(k, u), "hex").reverse().toString("hex");
  expect(JSON.parse(stdout)).toMatchObject({ x, y: null, infinity: false, agrees: true });
});
