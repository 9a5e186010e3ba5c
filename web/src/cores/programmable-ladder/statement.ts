// One operation as text, such as ZA = (XA + ZA)^2.
import { quote } from "../../math/input-error.ts";
import { type Name, names, type Op, temporaries, type UnitKind } from "./program.ts";

export interface Token {
  readonly text: string;
  /** Its place in the statement, from 0. */
  readonly offset: number;
}

export type Reading =
  | { readonly op: Op; readonly sourceOffsets: readonly number[] }
  | { readonly op: null; readonly message: string; readonly offset: number };

/** Each kind of token has one character, so that a statement has a shape such as n=n*n. */
const kinds: readonly (readonly [kind: string, pattern: string])[] = [
  ["2", String.raw`(?:\^|\*\*)\s*(?:2(?!\d)|\{2\})|²(?![⁰¹²³⁴-⁹])`],
  ["^", String.raw`(?:\^|\*\*)\s*\d*|[⁰¹²³⁴-⁹]+`],
  ["=", "←|⟵|<-|<=|:=|="],
  ["*", "[*×·⋅∗•]"],
  ["+", "[+⊕]"],
  ["(", String.raw`\(`],
  [")", String.raw`\)`],
  ["n", String.raw`[\p{L}\d_₀-₉]+`],
  ["?", String.raw`[^\s\p{Cf}]`],
];
const TOKEN = new RegExp(kinds.map(([, pattern]) => `(${pattern})`).join("|"), "gu");

const shapes: Readonly<Record<string, UnitKind>> = {
  "n=n*n": "multiplier",
  "n=(n*n)": "multiplier",
  "n=n2": "squarer",
  "n=(n)2": "squarer",
  "n=(n+n)2": "squarer",
  "n=n+n": "adder",
  "n=(n+n)": "adder",
  "n=n": "adder",
};

const spoken: Readonly<Record<string, string>> = { n: "a register", "2": "“^2”" };

function nameOf({ text }: Token): Name | undefined {
  const plain = text.normalize("NFKC").replaceAll("_", "").toLowerCase();
  return names.find((name) => name.toLowerCase() === plain);
}

function unknownName({ text }: Token): string {
  if (/^[XZ][12]$/i.test(text))
    return `Write XA, ZA, XD or ZD for ${quote(text)}: the key bit decides which of pairs 1 and 2 is A, and which is D.`;
  return `There is no register ${quote(text)}. The names are XA, ZA, XD, ZD, T1 to ${temporaries.at(-1)}, x and b.`;
}

/** Why the shape stops being that of any operation after `good` tokens. */
function misshapen(shape: string, good: number, token: Token | undefined): string {
  if (shape[good] === "^") return "A squarer can only square. A fourth power is two squarings, in two cycles.";
  if (/[*+2].*[*+2]/.test(shape.slice(0, good + 1)))
    return "That is more than one operation. The only two that chain are a sum and its square, as in (XA + ZA)^2.";
  const following = Object.keys(shapes).filter((other) => other.startsWith(shape.slice(0, good)));
  const options = [...new Set(following.map((other) => other.charAt(good)))]
    .filter((kind) => kind !== "(")
    .map((kind) => (kind ? (spoken[kind] ?? `“${kind}”`) : "“;”"));
  const example = good <= 1 ? " An operation names the register that takes its result, as in T3 = T1 + T2." : "";
  return `Expected ${options.join(" or ")}${token ? `, not ${quote(token.text)}` : " next"}.${example}`;
}

export function readStatement(text: string): Reading {
  const tokens = [...text.matchAll(TOKEN)].map((match) => ({
    text: match[0],
    offset: match.index,
    kind: kinds[match.slice(1).findIndex(Boolean)]?.[0],
  }));
  const shape = tokens.map(({ kind }) => kind).join("");
  const named = tokens.filter(({ kind }) => kind === "n");
  const unit = shapes[shape];
  if (!unit) {
    const fits = (length: number): boolean => Object.keys(shapes).some((one) => one.startsWith(shape.slice(0, length)));
    let good = 0;
    while (good < shape.length && fits(good + 1)) good++;
    return { op: null, message: misshapen(shape, good, tokens[good]), offset: tokens[good]?.offset ?? text.length };
  }

  const unknown = named.find((token) => !nameOf(token));
  if (unknown) return { op: null, message: unknownName(unknown), offset: unknown.offset };
  const [dest, ...sources] = named.map(nameOf) as [Name, ...Op["sources"]];
  if (dest === "x" || dest === "b")
    return { op: null, message: `${dest} is an input, and cannot be written.`, offset: 0 };
  return { op: { unit, dest, sources }, sourceOffsets: named.slice(1).map(({ offset }) => offset) };
}

/** The unit that an unreadable statement was probably meant for. */
export const likelyUnit = (text: string): UnitKind =>
  /\^|\*\*|[²⁴]/.test(text) ? "squarer" : /[+⊕]/.test(text) ? "adder" : "multiplier";

export function statementText({ unit, dest, sources }: Op): string {
  const joined = sources.join(unit === "multiplier" ? " * " : " + ");
  return `${dest} = ${unit !== "squarer" ? joined : sources.length === 2 ? `(${joined})^2` : `${joined}^2`}`;
}
