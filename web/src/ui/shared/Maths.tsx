// Sets the plain notation of the cores, such as (X1·Z2)², in mathematical type.
import type { ReactElement, ReactNode } from "react";
import { SUPERSCRIPTS } from "../../formats/notation.ts";

interface Token {
  readonly kind: "variable" | "sub" | "sup" | "plain";
  readonly text: string;
}

const TOKEN = /\\([A-Za-z]+)|([XZT])([\dAD])|([A-Za-z])|\^\{?(\d*[hm]|\d+)\}?|([⁰¹²³⁴-⁹]+)|([^\\A-Za-z^⁰¹²³⁴-⁹]+)/g;

function tokenise(source: string): Token[] {
  return [...source.matchAll(TOKEN)].flatMap(([, word, base, index = "", letter, power, raised, other]): Token[] => {
    if (base) {
      return [
        { kind: "variable", text: base },
        { kind: "sub", text: index },
      ];
    }
    if (letter) return [{ kind: "variable", text: letter }];
    const exponent = power ?? (raised && [...raised].map((digit) => SUPERSCRIPTS.indexOf(digit)).join(""));
    return [exponent ? { kind: "sup", text: exponent } : { kind: "plain", text: word ?? other ?? "" }];
  });
}

// biome-ignore-start lint/suspicious/noArrayIndexKey: pieces of a text have no identity but their place

export function Maths({ children }: { children: string }): ReactElement {
  return (
    <span className="maths">
      {tokenise(children).map(({ kind, text }, i) => {
        const Tag = kind === "variable" ? "var" : kind;
        return Tag === "plain" ? text : <Tag key={i}>{text}</Tag>;
      })}
    </span>
  );
}

/** Words, with mathematics between $ signs. */
export function Prose({ children }: { children: string }): ReactNode {
  return children.split("$").map((piece, i) => (i % 2 ? <Maths key={i}>{piece}</Maths> : piece));
}

/** The same, inside an SVG text element. */
export function SvgProse({ children }: { children: string }): ReactNode {
  return children.split("$").map((piece, i) => {
    if (i % 2 === 0) return piece;
    // Firefox has no baseline-shift, so each piece moves from where the last one stood.
    const tokens = tokenise(piece);
    const drop = (token?: Token): number => (token?.kind === "sub" ? 3.5 : token?.kind === "sup" ? -6 : 0);
    return (
      <tspan key={i} className="maths">
        {tokens.map((token, j) => (
          <tspan key={j} className={token.kind} dy={drop(token) - drop(tokens[j - 1])}>
            {token.text}
          </tspan>
        ))}
      </tspan>
    );
  });
}

// biome-ignore-end lint/suspicious/noArrayIndexKey: see above
