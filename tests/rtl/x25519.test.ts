// What is special to the X25519 ladder. every-design.test.ts has the rest.
import { generateKeyPairSync } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadModule } from "../../web/src/cli/package-files.ts";
import { readKey } from "../../web/src/formats/key-file.ts";
import { ladderLink, linkToRun } from "../../web/src/formats/links/ladder.ts";
import { parseCurve } from "../../web/src/formats/typed-curve.ts";
import { parseSetup, readSetup } from "../../web/src/formats/typed-setup.ts";
import { allPoints, multiplyPoint } from "../../web/src/math/affine.ts";
import { Batch } from "../../web/src/sim/batch.ts";
import { simulate } from "../../web/src/sim/run.ts";
import { jobOf, noticesFor } from "../../web/src/sim/setup.ts";
import { placesAt } from "../../web/src/ui/views/readouts/multiples.ts";
import { curve, opensslX25519, upTo } from "../support/curves.ts";
import { expectTrueLabels } from "../support/labels.ts";
import { coreOf, framesOf, runOn } from "../support/runs.ts";

const design = "x25519-ladder";
const p = 2n ** 255n - 19n;
const toy = curve("toy-m109");

const bytes = (value) => Buffer.from(value.toString(16).padStart(64, "0"), "hex").reverse().toString("hex");
const setupOf = (k, point) => parseSetup({ design, curve: "Curve25519", k, point });

async function x25519(k, u) {
  const { summary, job, core } = await simulate(setupOf(k, u), loadModule);
  expect([summary.agrees, summary.cycles]).toEqual([true, 60_423]);
  return { u: bytes(summary.result.x), notices: noticesFor(job, core).join(" ") };
}

const NINE = bytes(9n);
const ALICE = "77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a";
const ALICE_PUBLIC = "8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a";
const BOB = "5dab087e624a8a4b79e17f8b83800ee66f3bb1292618b6fd1c2f8b27ff88e0eb";
const BOB_PUBLIC = "de9edb7d7b7dc1b4d35b61c2ece435373f8343c85b78674dadfc7e146f882b4f";
const SECRET = "4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742";

describe("the vectors of RFC 7748", () => {
  test.each([
    [
      "a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4",
      "e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c",
      "c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552",
    ],
    [
      "4b66e9d4d1b4673c5ad22691957d6af5c11b6421e0ea01d42ca4169e7918ba0d",
      "e5210f12786811d3f4b7959d0538ae2c31dbe7106fc03c3efc4cd549c715a493",
      "95cbde9476e8907d7aade45cb4b873f88b595a68799fa152e6f8f7647aac7957",
    ],
    [NINE, NINE, "422c8e7a6227d7bca1350b3e2bb7279f7897b87bb6854b783c60e80311ae3079"],
    [ALICE, NINE, ALICE_PUBLIC],
    [BOB, NINE, BOB_PUBLIC],
    [ALICE, BOB_PUBLIC, SECRET],
    [BOB, ALICE_PUBLIC, SECRET],
  ])("%s times %s", async (k, u, wanted) => expect((await x25519(k, u)).u).toBe(wanted));

  test("after 1,000 iterations @slow", { timeout: 300_000 }, async () => {
    const batch = await Batch.open(setupOf(NINE), loadModule);
    let k = 9n;
    let u = 9n;
    for (let i = 0; i < 1000; i++) [k, u] = [batch.run(batch.core({ k, point: { x: u, y: 0n } })).result.x, k];
    expect(bytes(k)).toBe("684cf59ba83309552800ef566f2f4d3c1c3887c49360e3875f2eb94d99532c51");
  });
});

describe("beside node:crypto", () => {
  test("random strings agree, on the curve and on its twist", async () => {
    const onTwist = new Set();
    for (const [k, u] of fc.sample(fc.noBias(fc.tuple(upTo(256), upTo(256))), 8)) {
      const { u: result, notices } = await x25519(bytes(k), bytes(u));
      expect(result).toBe(opensslX25519(bytes(k), bytes(u)));
      onTwist.add(notices.includes("twist"));
    }
    expect(onTwist.size).toBe(2);
  });

  test.each([
    ["u = p + 9", ALICE, p + 9n, /^u is p or more/],
    ["the top bit set", ALICE, 2n ** 255n + 9n, /^The top bit of u is set/],
    ["every bit set", "ff".repeat(32), 2n ** 256n - 1n, /top bit.*p or more/],
    ["a key of zeros", bytes(0n), 9n, /^$/],
  ])("with %s", async (_, k, u, notice) => {
    expect(await x25519(k, bytes(u))).toEqual({
      u: opensslX25519(k, bytes(u)),
      notices: expect.stringMatching(notice),
    });
  });

  test.each([
    [2, bytes(0n)],
    [2, bytes(p)],
    [4, bytes(1n)],
    [4, bytes(p + 1n)],
    [4, bytes(p - 1n)],
    [8, "e0eb7a7c3b41b8ae1656e3faf19fc46ada098deb9c32b1fd866205165f49b800"],
    [8, "5f9c95bca3508c24b1d0b1559c83ef5b04445cc4581c8e86d8224eddd09f1157"],
  ])("a point of order %s gives 0, where OpenSSL stops: %s", async (order, u) => {
    expect(await x25519(ALICE, u)).toEqual({ u: bytes(0n), notices: expect.stringContaining(`order ${order},`) });
    expect(() => opensslX25519(ALICE, u)).toThrow();
  });
});

describe("on the toy curve", () => {
  const run = (k, u = 3n) => runOn(toy.name, k, { design, point: { x: u, y: 0n } });

  test("there are 8 · 13 points, and 4 · 29 on the twist", () => {
    expect([1n, 2n].map((b) => allPoints({ ...toy, b }).length + 1)).toEqual([8 * 13, 4 * 29]);
    expect(multiplyPoint(toy, 13n, toy.subgroup.generator)).toBeNull();
  });

  test("every u is right with every clamped key, in the same cycles", async () => {
    const counts = new Set();
    for (let u = 0n; u < 256n; u += u < 128n ? 1n : 16n) {
      for (let k = 64n; k < 128n; k += 8n) {
        const { summary } = await run(k ^ (u & 0b11000111n), u);
        expect(summary.agrees, `k = ${k}, u = ${u}`).toBe(true);
        expect(summary.milestones).toHaveLength((u % 128n) % 109n === 0n ? 0 : 8);
        counts.add(summary.cycles);
      }
    }
    expect(counts.size).toBe(1);
  });

  test("the wires cross exactly where the key bit changes, and the registers follow them", async () => {
    const finished = await run(0b01011000n);
    const core = await coreOf(finished);
    const swaps = framesOf(finished).flatMap((frame) => {
      const lit = core.datapath(frame).wires.filter((wire) => wire.lit === "control");
      for (const { title, signal } of lit) {
        const target = /across to (\w+)/.exec(title)?.[1] ?? signal;
        expect(frame.after(target), title).toBe(frame.before(signal));
      }
      return lit.length > 0 ? [lit.filter(({ title }) => title.includes("across")).length] : [];
    });
    expect(swaps).toEqual([4, 4, 4, 0, 4, 0, 0, 0]);
  });

  test("within a key bit, the point that is doubled is said to be in pair 2", async () => {
    const finished = await run(0b01011000n);
    for (const { first, last, short } of finished.summary.spans.bit)
      for (const cycle of [first, last]) expect(placesAt(finished, cycle)[Number(short)].x).toBe("X2");
  });

  test.each([147n, 104n])("the registers hold what their labels say, for k = %s", async (k) => {
    const finished = await run(k);
    const isSwap = ({ before }) => before("opcode") === 4n;
    await expectTrueLabels(finished, { startsFrom: isSwap, constants: { a24: 9n } });
  });
});

describe("as people give them", () => {
  const number = BigInt(`0x${Buffer.from(BOB_PUBLIC, "hex").reverse().toString("hex")}`);
  const pairs = BOB_PUBLIC.match(/../g);

  test.each([
    BOB_PUBLIC,
    BOB_PUBLIC.toUpperCase(),
    `  ${BOB_PUBLIC.slice(0, 32)}\n  ${BOB_PUBLIC.slice(32)}\n`,
    pairs.join(":"),
    pairs.join(" "),
    `pub = "${BOB_PUBLIC}"`,
    `bytes.fromhex("${BOB_PUBLIC}")`,
    `{ ${pairs.map((pair) => `0x${pair}`).join(", ")} }`,
    Buffer.from(BOB_PUBLIC, "hex").toString("base64"),
    `PublicKey = ${Buffer.from(BOB_PUBLIC, "hex").toString("base64")}`,
    `0x${number.toString(16)}`,
    `${number}`,
  ])("%j is the same k and u", (text) => {
    const { k, point } = setupOf(text, text);
    expect([k, point.x]).toEqual([number, number]);
  });

  test("any 32 bytes are read as bytes, whatever they look like", () => {
    const lookalikes = ["09", "0b", "0b01", "30", "12", "e0", "0d"].map((head) => head.padEnd(64, "0"));
    const random = fc.sample(fc.noBias(upTo(256)), 200).map(bytes);
    for (const text of [...lookalikes, ...random]) {
      for (const typed of [text, Buffer.from(text, "hex").toString("base64")]) {
        const { k, point } = setupOf(typed, typed);
        expect([bytes(k), bytes(point.x)], typed).toEqual([text, text]);
      }
    }
  });

  test("a public key is read from PEM and JWK", () => {
    const { publicKey } = generateKeyPairSync("x25519");
    const jwk = publicKey.export({ format: "jwk" });
    for (const point of [publicKey.export({ format: "pem", type: "spki" }), JSON.stringify(jwk)]) {
      const { setup } = readSetup({ design, curve: "X25519", k: "1", point }, readKey);
      expect(bytes(setup.point.x)).toBe(Buffer.from(jwk.x, "base64url").toString("hex"));
    }
  });

  test.each([
    [BOB_PUBLIC.slice(2), /64 hex digits, lowest byte first, and this has 62/],
    [`${BOB_PUBLIC}00`, /this has 66/],
    [`0x1${BOB_PUBLIC}`, /too wide/],
    ["(9, 5)", /That is a point/],
  ])("%s is refused", (text, cause) => {
    expect(() => setupOf("1", text)).toThrow(cause);
    expect(() => setupOf(text)).toThrow(cause);
  });

  test("64 digits after 0x are a number, with a notice", () => {
    const { setup, notices } = readSetup({ design, curve: "X25519", k: `0x${ALICE}` });
    expect([setup.k, notices]).toEqual([BigInt(`0x${ALICE}`), [expect.stringMatching(/leave the 0x out/)]]);
  });

  test("a link keeps a u that is not reduced, and a key that is not clamped", () => {
    const setup = setupOf("ff".repeat(32), "ff".repeat(32));
    expect(ladderLink.read(linkToRun(setup)).setup).toEqual(setup);
  });
});

test("each form of curve runs only where its formulas apply", () => {
  const weierstrass = "y^2 = x^3 + 38x + 1 mod 109";
  expect(() => parseSetup({ design, curve: weierstrass, k: "5" })).toThrow(/runs only curves in Montgomery’s form/);
  expect(() => parseSetup({ design, curve: toy.name, a: "6", k: "5", point: "3" })).toThrow(/built into its hardware/);
  const onToy = parseSetup({ design, curve: toy.name, k: "5" });
  expect(() => jobOf({ ...onToy, design: "prime-ladder-msb" })).toThrow(/runs no curves in Montgomery’s form/);
  expect(parseSetup({ design: "prime-ladder-msb", curve: weierstrass, k: "5" }).curve.form).toBeUndefined();
  expect(() => parseCurve("Curve25519")).toThrow(/x25519-ladder runs it/);
});
