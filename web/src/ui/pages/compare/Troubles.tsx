import type { ReactElement } from "react";
import type { Rival } from "./state/use-rivals.ts";

function troubleOf({ refusal, error, outcome }: Rival): string | null {
  return refusal ?? error ?? (outcome?.agrees === false ? "Its RTL and its model disagree." : null);
}

/** Why a chosen design has no figures. */
export function Troubles({ rivals }: { rivals: readonly Rival[] }): ReactElement {
  return (
    <>
      {rivals.length === 0 && <p className="message">Tick at least one design above.</p>}
      {rivals.filter(troubleOf).map((rival) => (
        <p key={rival.design.id} className="note" role={rival.refusal ? undefined : "alert"}>
          {rival.refusal ?? `${rival.design.title}: ${troubleOf(rival)}`}
        </p>
      ))}
    </>
  );
}

/** Which designs are still to come. */
export function Pending({ rivals, until }: { rivals: readonly Rival[]; until: "outcome" | "activity" }): ReactElement {
  const pending = rivals.filter((rival) => !rival[until] && !troubleOf(rival));
  return (
    <p className="note pending" role="status">
      {pending.length > 0 &&
        `Simulating ${pending[0]?.design.title}${pending.length > 1 ? `, and then ${pending.length - 1} more` : ""}…`}
    </p>
  );
}
