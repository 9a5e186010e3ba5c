// The lines of a vector file that say which curve the next records are on.
import { findCurve } from "../../math/named-curves.ts";

/** A curve that we know, a curve that we do not, or something else in a heading's brackets. */
export interface Heading {
  readonly kind: "known" | "unknown" | "other";
  readonly name: string;
}

const MAX_LENGTH = 200;
const OTHER_CURVE = /^(sec[pt]\d|brainpool|prime\d|c2[pt]nb|wap|frp\d|sm2|gost|(curve|ed|x)\d{3}|[bkp]\p{Pd}?\d{3})/iu;
/** Words that a title may have beside a curve's name. With any other, it is a remark. */
const TITLE_WORD =
  /^(the|for|on|of|nist|sec|ecc?|ecdsa|ecdh|elliptic|koblitz|binary|prime|curve|name|selected|tests?|vectors?|keys?|pairs?|points?|section)$/i;
/** NIST's own, which stand under a curve's heading: a hash, or a section of FIPS 186. */
const SUBHEADING = /^(SHA[\w ,/-]*|[AB]\.\d\.\d .*)$/i;

/** B 163 is one word. */
const wordsOf = (text: string): string[] =>
  text.replace(/\b([bkp]) (?=\d{3}\b)/gi, "$1").match(/[\p{L}\d]+(?:[\p{Pd}_.][\p{L}\d]+)*/gu) ?? [];

function curveAmong(text: string): Heading {
  const known = new Set([text, ...wordsOf(text)].flatMap((word) => findCurve(word)?.name ?? []));
  const [name] = known;
  return name && known.size === 1 ? { kind: "known", name } : { kind: "unknown", name: text };
}

function bracketed(text: string): Heading | null {
  const heading = curveAmong(text);
  if (heading.kind === "known") return heading;
  if (SUBHEADING.test(text)) return null;
  const mayBeCurve = /^[\w\p{Pd} ]{1,24}$/u.test(text) || /curve|GF|\d{3}/i.test(text);
  return mayBeCurve ? heading : { kind: "other", name: text };
}

/** A line or a comment that is little more than a curve's name. */
function title(text: string): Heading | null {
  const words = wordsOf(text).filter((word) => !TITLE_WORD.test(word));
  const isTitle = words.length > 0 && words.every((word) => findCurve(word) || OTHER_CURVE.test(word));
  return isTitle ? curveAmong(words.join(" ")) : null;
}

/** `line` is `raw` without its comment. A title counts only between records. */
export function headingIn(raw: string, line: string, isBetweenRecords: boolean): Heading | null {
  if (line.length > MAX_LENGTH) return null;
  const inside = /^\[(.+)\]$/.exec(line)?.[1];
  if (inside) return bracketed(inside.trim());
  const named = /^(?:nist |named ?|elliptic )?curve(?:[ _]?(?:name|selected|id))?\s*[:=]\s*(.+)$/i.exec(line)?.[1];
  // A description, such as "Curve: y^2 = x^3 + 7", names nothing.
  if (named && !named.includes("=")) return curveAmong(named);
  return isBetweenRecords && raw.length <= MAX_LENGTH ? title(raw) : null;
}
