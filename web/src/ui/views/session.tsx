// How a view finds the session that it acts on.
import { createContext, type ReactElement, type ReactNode, useContext, useEffect } from "react";
import { useStore } from "zustand";
import type { SteppedRun } from "../../app/runs/remote-run.ts";
import type { Session, ShownRun } from "../../app/runs/session.ts";
import type { Frame } from "../../cores/core.ts";
import type { View } from "../../formats/links/position.ts";
import { powersIn } from "../../formats/notation.ts";
import type { CurveData } from "../../math/curves.ts";
import { curveFrom } from "../../math/named-curves.ts";
import { PowersContext, RadixContext } from "./Value.tsx";

/** What every view is a function of. */
export interface At<Run = ShownRun> {
  readonly run: Run;
  readonly frame: Frame;
}

type AnySession = Session<SteppedRun, Pick<View, "radix">>;

const SessionContext = createContext<unknown>(null);

interface Props<Run extends SteppedRun, Looks> {
  readonly session: Session<Run, Looks>;
  /** Keeps its run while it is off the screen, for the way back. */
  readonly isKept?: boolean;
  readonly children: ReactNode;
}

/** Runs a session while it is on the screen. */
export function SessionProvider<
  Run extends SteppedRun<{ readonly curve: CurveData }>,
  Looks extends Pick<View, "radix">,
>({ session, isKept, children }: Props<Run, Looks>): ReactElement {
  useEffect(() => {
    session.loader.start();
    return () => {
      session.player.getState().pause();
      if (!isKept) session.loader.stop();
    };
  }, [session, isKept]);
  const radix = useStore(session.position, ({ view }) => view.radix);
  const powers = useStore(session.loader, ({ shown }) =>
    radix === "power" && shown ? powersIn(curveFrom(shown.run.setup.curve).field) : null,
  );
  return (
    <SessionContext value={session}>
      <RadixContext value={radix === "power" ? "hex" : radix}>
        <PowersContext value={powers}>{children}</PowersContext>
      </RadixContext>
    </SessionContext>
  );
}

/** For views that only step, and so serve a lone multiplier as well as a whole core. */
export const useAnySession = (): AnySession => useContext(SessionContext) as AnySession;

export const useSession = (): Session => useContext(SessionContext) as Session;

export const useView = <Key extends keyof View>(key: Key): View[Key] =>
  useStore(useSession().position, ({ view }) => view[key]);
