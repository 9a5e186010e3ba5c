// Public keys as PEM, DER and JWK. Import this on demand: its libraries are large, and rarely wanted.
import { AsnConvert } from "@peculiar/asn1-schema";
import { Certificate, SubjectPublicKeyInfo } from "@peculiar/asn1-x509";
import { base64nopad, base64urlnopad, hex } from "@scure/base";
import { fromBER, ObjectIdentifier } from "asn1js";
import { InputError, quote } from "../math/input-error.ts";
import type { PublicKey } from "./reading/encoded-point.ts";
import type { KeyFormat } from "./reading/key-format.ts";

const EC_PUBLIC_KEY = "1.2.840.10045.2.1";
const X25519 = "1.3.101.110";

const otherAlgorithms: Readonly<Record<string, string>> = {
  "1.2.840.113549.1.1.1": "RSA",
  "1.2.840.10040.4.1": "DSA",
  "1.3.101.111": "X448",
  "1.3.101.112": "Ed25519",
  "1.3.101.113": "Ed448",
};

const otherAlgorithm = (name: string): InputError =>
  new InputError(`That is a key for ${quote(name)}, which is not one of the curves offered here.`);

const fromBase64 = (text: string): Uint8Array => base64nopad.decode(text.replace(/\\[rn]|[\s="']/g, ""));

function keyInfoOf(der: Uint8Array): SubjectPublicKeyInfo {
  try {
    return AsnConvert.parse(der, SubjectPublicKeyInfo);
  } catch {
    return AsnConvert.parse(der, Certificate).tbsCertificate.subjectPublicKeyInfo;
  }
}

function fromDer(der: Uint8Array): PublicKey {
  const { algorithm, subjectPublicKey } = keyInfoOf(der);
  const sec1 = hex.encode(new Uint8Array(subjectPublicKey));
  if (algorithm.algorithm === X25519) return { curve: X25519, sec1 };
  if (algorithm.algorithm !== EC_PUBLIC_KEY)
    throw otherAlgorithm(otherAlgorithms[algorithm.algorithm] ?? algorithm.algorithm);
  // A key that spells its curve out has no name for it, and is simply tried on the chosen one.
  const parameters = algorithm.parameters && fromBER(algorithm.parameters).result;
  const oid = parameters instanceof ObjectIdentifier ? parameters.getValue() : undefined;
  return { curve: oid, sec1 };
}

function fromPem(text: string): PublicKey {
  const blocks = [...text.matchAll(/BEGIN ([A-Z\d ]+?) ?-+([^-]*)(-+ ?END)?/g)];
  const [, , body, end] = blocks.find(([, label]) => label === "PUBLIC KEY" || label === "CERTIFICATE") ?? [];
  if (body === undefined)
    throw new InputError(`The PEM text holds ${quote(blocks[0]?.[1] ?? "")}, and not a PUBLIC KEY or a CERTIFICATE.`);
  if (!end) throw new InputError("The PEM text has no END line. Paste all of it.");
  return fromDer(fromBase64(body));
}

function fromJwk(text: string): PublicKey {
  const parsed = JSON.parse(text);
  const keys = Array.isArray(parsed.keys) ? parsed.keys : [parsed];
  if (keys.length !== 1) throw new InputError(`The JWK set has ${keys.length} keys. Paste one.`);
  const { kty = "EC", crv, x, y } = keys[0];
  const digitsOf = (coordinate: string): string => hex.encode(base64urlnopad.decode(coordinate.replace(/=+$/, "")));
  if (crv === "X25519" && x) return { curve: X25519, sec1: digitsOf(x) };
  if (kty !== "EC") throw otherAlgorithm(`${crv ?? kty}`);
  if (!x || !y) throw new InputError(`The JWK has no ${x ? "y" : "x"} coordinate.`);
  return { curve: crv && `${crv}`, coordinates: [x, y].map((each) => BigInt(`0x${digitsOf(each)}`)) };
}

export function readKey(text: string, format: KeyFormat): PublicKey {
  if (format === "SSH")
    throw new InputError("That is an OpenSSH key. Turn it into PEM first, with ssh-keygen -e -m PKCS8 -f FILE.");
  try {
    if (format === "PEM") return fromPem(text);
    if (format === "JWK") return fromJwk(text);
    const digits = text.replace(/[\s:"']|^0x/g, "");
    return fromDer(digits.startsWith("M") ? fromBase64(digits) : hex.decode(digits));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`The ${format} public key is damaged or cut short. Paste it again, in full.`);
  }
}
