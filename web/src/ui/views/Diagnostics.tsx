import "./diagnostics.css";
import { CircleX, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import type { Diagnostic } from "../../sim/netlist/compilation.ts";
import type { Problem } from "../kit/CodeEditor.tsx";

type Place = NonNullable<Diagnostic["place"]>;

/** Those of one file, for its editor. */
export const problemsIn = (file: string, diagnostics: readonly Diagnostic[]): Problem[] =>
  diagnostics.flatMap(({ place, severity, message }) =>
    place?.file === file ? { line: place.line, column: place.column, severity, message } : [],
  );

interface Props {
  readonly diagnostics: readonly Diagnostic[];
  /** The place is a new object each time, so it can be an editor's `goTo`. */
  onGoTo?(place: Place): void;
}

/** The compiler's errors and warnings, or nothing if it has none. */
export function Diagnostics({ diagnostics, onGoTo }: Props): ReactElement | null {
  if (diagnostics.length === 0) return null;
  return (
    <ul className="bare-list diagnostics" aria-label="Errors and warnings">
      {diagnostics.map(({ severity, message, place }, i) => {
        const Icon = severity === "error" ? CircleX : TriangleAlert;
        const where = place && `${place.file.split("/").at(-1)}, line ${place.line}`;
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a diagnostic has no identity but its place in the list
          <li key={i} data-severity={severity}>
            <Icon role="img" aria-label={severity === "error" ? "Error" : "Warning"} />
            <span>
              {place && onGoTo ? (
                <button type="button" className="link" onClick={() => onGoTo({ ...place })}>
                  {where}
                </button>
              ) : (
                where
              )}
              {place && ": "}
              {message}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
