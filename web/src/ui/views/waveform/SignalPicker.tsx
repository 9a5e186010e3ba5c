import { ListChecks } from "lucide-react";
import type { ReactElement } from "react";
import { useSession } from "../../../app/runs/session.ts";
import type { Signal } from "../../../cores/core.ts";
import { Popover } from "../../kit/Popover.tsx";

export function SignalPicker({ all, chosen }: { all: readonly Signal[]; chosen: readonly string[] }): ReactElement {
  const setView = useSession().view.setState;
  const toggle = (name: string): void =>
    setView({ signals: chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name] });
  return (
    <Popover
      heading="Signals to show"
      content={() => (
        <>
          {[...new Set(all.map(({ group }) => group))].map((group) => (
            <fieldset key={group} className="signal-group">
              <legend>{group}</legend>
              {all
                .filter((signal) => signal.group === group)
                .map(({ name }) => (
                  <label key={name} className="tick">
                    <input type="checkbox" checked={chosen.includes(name)} onChange={() => toggle(name)} />
                    {name}
                  </label>
                ))}
            </fieldset>
          ))}
          <button type="button" className="button" onClick={() => setView({ signals: null })}>
            Back to the usual ones
          </button>
        </>
      )}
    >
      <ListChecks />
      Signals
    </Popover>
  );
}
