import type { ReactElement } from "react";
import type { Fact as FactOf } from "../../../../app/facts/fact.ts";
import { type Found, useFound } from "../use-found.ts";

export function Failure({ error, retry }: Omit<Found<unknown>, "value">): ReactElement | null {
  if (!error) return null;
  return (
    <span className="message" data-kind="error" role="alert">
      <span>{error.message}</span>
      <button type="button" className="button" onClick={retry}>
        Try again
      </button>
    </span>
  );
}

/** A number in the text, which the engine supplies. */
export function Fact({ of }: { of: FactOf }): ReactElement {
  const { value, error, retry } = useFound(async (oracle) => of.form.text(await of.find(oracle)));
  if (error) {
    return (
      <button type="button" className="link" title={error.message} onClick={retry}>
        (not computed: try again)
      </button>
    );
  }
  return (
    <span className="fact" data-hex={value?.includes("0x")} aria-busy={value === undefined}>
      {value ?? "…"}
    </span>
  );
}
