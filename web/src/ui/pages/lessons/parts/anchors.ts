import { Children, isValidElement, type ReactNode } from "react";

/** The words of some content, with a formula as its source. */
export function textOf(content: ReactNode): string {
  return Children.toArray(content)
    .map((child) => {
      if (!isValidElement<{ children?: ReactNode; className?: string }>(child)) return `${child}`;
      return child.type === "mrow" || child.props.className === "katex-html" ? "" : textOf(child.props.children);
    })
    .join("");
}

export const anchorOf = (content: ReactNode): string =>
  (
    textOf(content)
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  ).join("-");
