import { createECDH, createPrivateKey, createPublicKey, diffieHellman } from "node:crypto";
import fc from "fast-check";
import { curvesOf } from "../../web/src/cores/design-curves.ts";
import { findCurve, namedCurves } from "../../web/src/math/named-curves.ts";

export const curve = (name) => findCurve(name);
export const nistCurves = namedCurves.filter(({ secName }) => secName);
export const fromHex = (digits) => BigInt(`0x${digits}`);
export const pointFromHex = (point) => (point === "infinity" ? null : { x: fromHex(point.x), y: fromHex(point.y) });
export const upTo = (bits) => fc.bigInt(0n, (1n << BigInt(bits)) - 1n);

/** Seeded, and spread evenly rather than towards small values. */
export const scalarsBelowOrder = ({ subgroup }, numRuns) =>
  fc.sample(fc.noBias(fc.bigInt(1n, subgroup.order - 1n)), { numRuns });

const opensslNames = { secp192r1: "prime192v1", secp256r1: "prime256v1" };

export function opensslMultiple({ secName }, k) {
  const ecdh = createECDH(opensslNames[secName] ?? secName);
  ecdh.setPrivateKey(k.toString(16).padStart(144, "0"), "hex");
  const digits = ecdh.getPublicKey("hex").slice(2);
  return {
    point: pointFromHex({ x: digits.slice(0, digits.length / 2), y: digits.slice(digits.length / 2) }),
    compressed: ecdh.getPublicKey("hex", "compressed"),
  };
}

/** The first toy of 7 bits or more that a design runs. */
export const toyOf = (design) => curvesOf(design).find(({ field }) => field.bits >= 7 && field.bits <= 16);

/** Both are strings of RFC 7748. OpenSSL refuses to give a result of 0. */
export function opensslX25519(k, u) {
  const der = (head, bytes) => ({ key: Buffer.from(head + bytes, "hex"), format: "der" });
  const privateKey = createPrivateKey({ ...der("302e020100300506032b656e04220420", k), type: "pkcs8" });
  const publicKey = createPublicKey({ ...der("302a300506032b656e032100", u), type: "spki" });
  return diffieHellman({ privateKey, publicKey }).toString("hex");
}
