// Sets the plain notation of the cores, such as (X1·Z2)², in mathematical type.
// The font itself makes letters italic, so only scripts and upright words need an element.
import { type ComponentProps, memo, type ReactElement, type ReactNode } from "react";
import { SUPERSCRIPTS } from "../../formats/notation.ts";

interface Token {
  readonly kind: "sub" | "sup" | "word" | "plain";
  readonly text: string;
}

const MARKED = /(\\[A-Za-z]+|(?<=[XYZT])(?:\d+|[AD])|_\{[^}]*\}|\^\{[^}]*\}|\^(?:\d+|[a-z])|[⁰¹²³⁴-⁹]+)/;

function tokenise(source: string): Token[] {
  return source.split(MARKED).flatMap((text, i): Token | [] => {
    if (i % 2 === 0) return text ? { kind: "plain", text } : [];
    if (text.startsWith("\\")) return { kind: "word", text: text.slice(1) };
    if (text.startsWith("_")) return { kind: "sub", text: text.slice(2, -1) };
    if (text.startsWith("^")) return { kind: "sup", text: text.replace(/[\^{}]/g, "") };
    const lowered = [...text].map((digit) => SUPERSCRIPTS.indexOf(digit));
    return lowered.includes(-1) ? { kind: "sub", text } : { kind: "sup", text: lowered.join("") };
  });
}

// biome-ignore-start lint/suspicious/noArrayIndexKey: pieces of a text have no identity but their place

export const Maths = memo(function Maths({ children }: { children: string }): ReactElement {
  return (
    <span className="maths">
      {tokenise(children).map(({ kind, text }, i) => {
        const Tag = kind === "word" ? "span" : kind;
        return Tag === "plain" ? text : <Tag key={i}>{text}</Tag>;
      })}
    </span>
  );
});

/** Words, with mathematics between $ signs. */
export const Prose = memo(function Prose({ children }: { children: string }): ReactNode {
  return children.split("$").map((piece, i) => (i % 2 ? <Maths key={i}>{piece}</Maths> : piece));
});

/** The same, as a paragraph. */
export const Paragraph = ({ children, ...rest }: ComponentProps<"p"> & { children: string }): ReactElement => (
  <p {...rest}>
    <Prose>{children}</Prose>
  </p>
);

/** The same, inside an SVG text element. */
export const SvgProse = memo(function SvgProse({ children }: { children: string }): ReactNode {
  return children.split("$").map((piece, i) => {
    if (i % 2 === 0) return piece;
    // Firefox has no baseline-shift, so each piece moves from where the last one stood.
    const tokens = tokenise(piece);
    const drop = (token?: Token): number => (token?.kind === "sub" ? 3.5 : token?.kind === "sup" ? -6 : 0);
    return (
      <tspan key={i} className="maths">
        {tokens.map((token, j) => {
          const dy = drop(token) - drop(tokens[j - 1]);
          return token.kind === "plain" && dy === 0 ? (
            token.text
          ) : (
            <tspan key={j} className={token.kind} dy={dy}>
              {token.text}
            </tspan>
          );
        })}
      </tspan>
    );
  });
});

// biome-ignore-end lint/suspicious/noArrayIndexKey: see above
