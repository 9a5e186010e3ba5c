import type { ReactElement } from "react";
import { useStore } from "zustand";
import { primeBench } from "../../../app/stores/prime-bench.ts";
import { workbench } from "../../../app/stores/workbench.ts";
import type { Field } from "../../../math/fields.ts";

/** Each side is a link to where it was left. */
export function FieldSwitch({ field }: { field: Field["kind"] }): ReactElement {
  const links = {
    binary: useStore(workbench, () => workbench.link()),
    prime: useStore(primeBench, () => primeBench.link()),
  };
  return (
    <nav className="segmented field-switch" aria-label="Kind of field">
      {(["binary", "prime"] as const).map((kind) => (
        <a key={kind} href={kind === field ? undefined : links[kind]} aria-current={kind === field && "page"}>
          {kind === "binary" ? "Binary field" : "Prime field"}
        </a>
      ))}
    </nav>
  );
}
