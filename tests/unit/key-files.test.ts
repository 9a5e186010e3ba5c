// Keys that OpenSSL writes, in every form, read back as the points that it says they are.
import { createECDH, createPublicKey, ECDH, generateKeyPairSync } from "node:crypto";
import { describe, expect, test } from "vitest";
import { readKey } from "../../web/src/formats/key-file.ts";
import { isKeyFile, parsePoint } from "../../web/src/formats/points.ts";
import { parseScalar } from "../../web/src/formats/values.ts";
import table from "../../web/src/math/curves.json";
import { curve } from "../support/curves.ts";

const opensslNames = { secp192r1: "prime192v1", secp256r1: "prime256v1" };
const read = (text, name) => parsePoint(text, curve(name), isKeyFile(text) ? readKey : undefined).value;
const inLines = (text, length) => text.match(new RegExp(`.{1,${length}}`, "g")).join("\n    ");

describe.each(table.filter(({ sec }) => sec))("$name", ({ name, sec }) => {
  const namedCurve = opensslNames[sec] ?? sec;
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve });
  const party = createECDH(namedCurve);
  party.setPrivateKey("01234567", "hex");
  const sec1 = party.getPublicKey("hex");
  // The point is the end of a key's DER, so a fixed one can take the place of the random one.
  const der = Buffer.from(
    publicKey.export({ type: "spki", format: "der" }).toString("hex").slice(0, -sec1.length) + sec1,
    "hex",
  );
  const key = createPublicKey({ key: der, type: "spki", format: "der" });
  const pem = key.export({ type: "spki", format: "pem" });
  const [x, y] = [sec1.slice(2, sec1.length / 2 + 1), sec1.slice(sec1.length / 2 + 1)];
  const hybrid = ECDH.convertKey(sec1, namedCurve, "hex", "hex", "hybrid");

  test("every form of a public key gives its point", () => {
    const forms = [
      pem,
      pem.replaceAll("\n", "\r\n"),
      pem.replaceAll("\n", " "),
      JSON.stringify(pem),
      der.toString("hex"),
      der.toString("base64"),
      `{${[...der].map((byte) => `0x${byte.toString(16)}`).join(", ")}}`,
      `Public-Key: (${curve(name).field.bits} bit)\npub:\n    ${inLines(sec1.match(/../g).join(":"), 45)}\nASN1 OID: ${namedCurve}\nNIST CURVE: ${name}`,
      x + y,
      hybrid,
      ECDH.convertKey(sec1, namedCurve, "hex", "hex", "compressed"),
      ...(/P-(256|384|521)/.test(name) ? [JSON.stringify(key.export({ format: "jwk" }), null, 2)] : []),
    ];
    for (const text of forms) expect(read(text, name), text).toEqual({ x: BigInt(`0x${x}`), y: BigInt(`0x${y}`) });
  });

  test("the wrong parity, the wrong curve and a cut key are named", () => {
    expect(() => read(`0${hybrid[1] ^ 1}${hybrid.slice(2)}`, name)).toThrow(/wrong parity/);
    expect(() => read(pem, "toy-4")).toThrow(`The key is on ${name}, not toy-4`);
    expect(() => read(pem.replace(/\n.{8}/, "\n"), name)).toThrow(/damaged or cut short/);
  });

  test("every form of a private key is refused, as P and as k", () => {
    const forms = ["pkcs8", "sec1"].flatMap((type) => [
      privateKey.export({ type, format: "pem" }),
      privateKey.export({ type, format: "pem", cipher: "aes-128-cbc", passphrase: "a" }),
      privateKey.export({ type, format: "der" }).toString("hex"),
      privateKey.export({ type, format: "der" }).toString("base64"),
    ]);
    if (name === "P-256") forms.push(JSON.stringify(privateKey.export({ format: "jwk" })));
    for (const text of forms) {
      expect(() => read(text, name), text).toThrow(/private key file/);
      expect(() => parseScalar(text, curve(name)), text).toThrow(/private key file/);
    }
  });
});

test.each([
  ["rsa", { modulusLength: 512 }, /RSA/],
  ["ed25519", {}, /Ed25519/],
  ["x25519", {}, /on Curve25519.*x25519-ladder/],
  ["ec", { namedCurve: "secp256k1" }, /secp256k1/],
])("a key of type %s %j is named", (type, options, name) => {
  const { publicKey } = generateKeyPairSync(type, options);
  const der = publicKey.export({ type: "spki", format: "der" });
  const forms = [publicKey.export({ type: "spki", format: "pem" }), der.toString("base64"), der.toString("hex")];
  for (const text of [...forms, JSON.stringify(publicKey.export({ format: "jwk" }))])
    expect(() => read(text, "P-256"), text).toThrow(name);
});
