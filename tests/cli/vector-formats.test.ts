import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { multiplyPoint } from "../../web/src/math/affine.ts";
import { ladderscope, scratchFolder } from "../support/commands.ts";
import { curve } from "../support/curves.ts";

const scratch = scratchFolder(afterAll);
const command = (name) => ["check", scratch(name), "--design", "parallel-ladder", "--json"];
function check(text, name = "vectors") {
  writeFileSync(scratch(name), typeof text === "string" ? text : JSON.stringify(text, null, 1));
  const { status, stdout, stderr } = ladderscope(...command(name));
  return { status, stderr, ...(stdout && JSON.parse(stdout)) };
}

function key(name, d = 45n) {
  const { x, y } = multiplyPoint(curve(name), d, curve(name).subgroup.generator);
  return { d: d.toString(16), qx: x.toString(16), qy: y.toString(16) };
}
const lines = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => `${name} = ${value}\n`)
    .join("");
const [onK, onB] = [key("K-163"), key("B-163")];
const under = (heading) => `[K-163]\n${lines(onK)}\n${heading}\n${lines(onB)}`;

test.each([
  "[B-163,SHA-256]",
  "[B-163]\n[SHA-1]",
  "[Curve selected:  B-163]",
  "[curve = sect163r2]",
  "Curve name: sect163r2 (NIST B-163)",
  "B-163:",
  "=== NIST B 163 ===",
  "# Test vectors for B-163",
  "// nistb163",
])("%j is a heading for B-163", (heading) => {
  expect(check(under(heading))).toMatchObject({ status: 0, passed: 2, skipped: 0, stderr: "" });
});

test.each(["[sect163r1,SHA-1]", "Curve: Brainpool P384r1", "secp224k1", "[A random curve over GF(2^163)]", "[mine]"])(
  "the records under %j are skipped, and that is said",
  (heading) => {
    const stderr = expect.stringMatching(/^Notice: Line 6: .* skipped/);
    expect(check(under(heading))).toMatchObject({ status: 0, passed: 1, failed: 0, skipped: 1, stderr });
  },
);

test("a remark that mentions another curve is no heading", () => {
  const text = `[K-163]\n# The same d as on B-163\n[Some more vectors, from the bench]\n${lines(onK)}`;
  expect(check(text)).toMatchObject({ passed: 1, stderr: expect.stringMatching(/Line 3: .* run on K-163/) });
});

test("a record that fails says which curve its point is on", () => {
  expect(check(under("And now the other one"))).toMatchObject({
    failed: 1,
    stderr: expect.stringMatching(/point is on B-163/),
  });
});

test("a record with colons for equals signs is not passed over in silence", () => {
  const colons = lines(onK).replaceAll(" =", ":");
  const stderr = expect.stringMatching(/^[^\n]*Line 5: .*“d = …”.*\n$/);
  expect(check(`[K-163]\n${lines(onK)}${colons}`)).toMatchObject({ status: 0, passed: 1, stderr });
  expect(check(`[K-163]\n\n\n\n${colons}`)).toEqual({ status: 2, stderr });
});

const acvp = (mode, group, algorithm = "ECDSA") => ({ algorithm, mode, testGroups: [{ curve: "K-163", ...group }] });
const { d: _, ...publicKey } = onK;
const signature = { R: "1a", S: "2b" };

test.each([
  ["SigGen, twice", `[K-163,SHA-1]\n${lines({ Msg: "61", ...onK, k: "ab", ...signature }).repeat(2)}`, 2],
  ["SigGen without messages", `[K-163]\n${lines({ ...onK, k: "ab", ...signature }).repeat(2)}`, 2],
  ["ACVP keyGen, as the server wraps it", [{ acvVersion: "1.0" }, acvp("keyGen", { tests: [onK] })], 1],
  ["ACVP sigGen, whose key is the group's", acvp("sigGen", { ...onK, tests: [{ r: "1" }, { r: "2" }] }), 1],
  [
    "ACVP keyVer, where d may not fit",
    acvp("keyVer", {
      tests: [
        { ...onK, testPassed: true },
        { ...onK, qy: "01", testPassed: false },
      ],
    }),
    2,
  ],
])("%s runs", (_, text, passed) => expect(check(text)).toMatchObject({ status: 0, passed, skipped: 0 }));

test("an ACVP case that fails is named by its tcId", () => {
  const result = check(acvp("keyGen", { tests: [{ tcId: 17, ...onK, d: "2E" }] }));
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/^Test 17 \(K-163\) failed/) });
});

test.each([
  ["SigVer", `[K-163,SHA-1]\n${lines({ Msg: "61", ...publicKey, ...signature, Result: "F (1)" })}`, /SigVer/],
  ["SigVer with d", `[K-163]\n${lines({ Msg: "61", ...onK, k: 5, ...signature, Result: "F (3)" })}`, /SigVer/],
  [
    "SigGen without d",
    `[K-163,SHA-1]\n${lines({ Msg: "61", ...publicKey, ...signature })}`,
    /signatures without their private key d/,
  ],
  ["ephemeral KAS", `[EA - SHA1]\n${lines({ deCAVS: 1, QeCAVSx: 2, Result: "P" })}`, /KAS/],
  ["DSA", `[mod = L=1024, N=160]\n${lines({ X: 1, Y: 2 })}`, /RSA or DSA/],
  ["a public key", "-----BEGIN PUBLIC KEY-----\nAAAA\n-----END PUBLIC KEY-----", /--point-file/],
  ["ACVP sigVer", acvp("sigVer", { tests: [{ ...onK, testPassed: false }] }), /ACVP.*sigVer/],
  ["ACVP for another algorithm", acvp("keyGen", { tests: [onK] }, "EDDSA"), /ACVP.*EDDSA/],
  ["an ACVP prompt", acvp("keyGen", { tests: [{ tcId: 1 }] }), /Test 1 has no d.*internalProjection/],
  ["ACVP with no curve", acvp("keyGen", { curve: undefined, tests: [onK] }), /--curve.*JSON/],
  ["Wycheproof", { algorithm: "ECDH", numberOfTests: 0, testGroups: [] }, /Wycheproof/],
  ["other JSON", { vectors: [] }, /JSON.*not.*ACVP/],
  ["damaged JSON", '{"testGroups": [', /JSON is damaged/],
])("%s is refused by name", (_, text, cause) => {
  expect(check(text)).toEqual({ status: 2, stderr: expect.stringMatching(cause) });
});

test("so is a request file", () => {
  expect(check(`[K-163]\n${lines(publicKey)}`, "PKV.req").stderr).toMatch(/request.*\.rsp/);
});

test("check shows its progress, and Ctrl-C gives the tally so far", async () => {
  writeFileSync(scratch("many"), `[K-163]\n${lines(onK).repeat(20_000)}`);
  const child = spawn(process.execPath, ["dist/cli/ladderscope.js", ...command("many")], {
    env: { ...process.env, LADDERSCOPE_PROGRESS: "1" },
  });
  const seen = { stdout: "", stderr: "" };
  child.stdout.on("data", (chunk) => (seen.stdout += chunk));
  child.stderr.on("data", (chunk) => {
    seen.stderr += chunk;
    if (!child.killed && /^[1-9][\d,]* of 20,000 cases/m.test(seen.stderr)) child.kill("SIGINT");
  });
  const [status] = await once(child, "close");
  const { passed, failed, skipped, notRun } = JSON.parse(seen.stdout);
  expect([status, passed > 0, notRun > 0, failed, skipped, passed + notRun]).toEqual([130, true, true, 0, 0, 20_000]);
});
