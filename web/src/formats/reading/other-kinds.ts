// Names a well-formed value that was put where another kind is wanted.

import { attempt, InputError } from "../../math/input-error.ts";
import { findCurve } from "../../math/named-curves.ts";
import { Unreadable } from "./digits.ts";
import { keyFormatOf } from "./key-format.ts";
import { readPolynomial } from "./polynomial.ts";

export const BIT_LIST = /^[[({]?\s*[01](?:[\s,;]+[01]){2,}\s*[\])}]?$/;

const kinds: readonly [kind: string, pattern: Pick<RegExp, "test">][] = [
  ["a public key", { test: (text) => keyFormatOf(text) !== null }],
  ["a link", /^(https?:)?\/\/|^#\//],
  ["the name of a file", /^\S+\.(pem|der|pub|key|crt|cer|jwk|json|txt|rsp|bin)$/i],
  [
    "the name of a curve",
    { test: (text) => findCurve(text) !== undefined || /^(sec[pt]|brainpool|curve|ed|x)\w?\d{3,}\w*$/i.test(text) },
  ],
  ["a list of bits or coefficients, whose order is not known", BIT_LIST],
  ["a point", /^([GO∞]|[([][^,:]+([,:][^,:]+){1,2}[)\]])$/],
  ["arithmetic on points", /^[-\d\s*·]+\([^()]+,[^()]+\)$|^\([^()]+,[^()]+\) ?[-+*·]/],
  ["a call of a function", /^[A-Za-z_][\w.]{2,}\(.*\)$/],
  ["a VHDL aggregate, whose width is not known", /\bothers\s*=>/],
  ["a polynomial", { test: (text) => Boolean(attempt(() => readPolynomial(text)).value) }],
  ["a fraction", /^\d+ ?\/ ?\d+$/],
  ["Base64", /^(?=.*[g-wyz])(?=.*[G-WYZ])[\w+/-]{20,}={0,2}$/],
  [
    "an expression",
    {
      test: (text) =>
        /\w[ )]*[-+*/·×%^][ (]*\w/.test(text) && !/[^-+*/·×%^()\s\dnp]/.test(text.replace(/0x[\da-f]+/gi, "")),
    },
  ],
  ["JSON", /^\{\s*"[^"]*"\s*:/],
];

/** `wanted` ends the sentence "That is a point, and …". */
export function refuseOtherKind(text: string, wanted: string, except?: string): void {
  const kind = kinds.find(([name, pattern]) => name !== except && pattern.test(text))?.[0];
  if (kind) throw new InputError(`That is ${kind}, and ${wanted}.`);
}

export function namingOtherKinds<Value>(
  texts: readonly string[],
  wanted: string,
  read: () => Value,
  except?: string,
): Value {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) for (const text of texts) refuseOtherKind(text, wanted, except);
    throw error;
  }
}
