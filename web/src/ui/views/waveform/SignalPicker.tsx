import { ListChecks } from "lucide-react";
import type { ReactElement } from "react";
import type { Signal } from "../../../cores/core.ts";
import { Button } from "../../kit/Button.tsx";
import { Checkbox } from "../../kit/Checkbox.tsx";
import { Popover } from "../../kit/Popover.tsx";
import { useSession } from "../session.tsx";

export function SignalPicker({ all, chosen }: { all: readonly Signal[]; chosen: readonly string[] }): ReactElement {
  const { setView } = useSession();
  const toggle = (name: string): void =>
    setView({ signals: chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name] });
  return (
    <Popover
      heading="Signals to show"
      content={() => (
        <>
          {[...new Set(all.map(({ group }) => group))].map((group) => (
            <fieldset key={group} className="row signal-group">
              <legend>{group}</legend>
              {all
                .filter((signal) => signal.group === group)
                .map(({ name }) => (
                  <Checkbox key={name} checked={chosen.includes(name)} onChange={() => toggle(name)}>
                    {name}
                  </Checkbox>
                ))}
            </fieldset>
          ))}
          <Button onClick={() => setView({ signals: null })}>Back to the usual ones</Button>
        </>
      )}
    >
      <ListChecks />
      Signals
    </Popover>
  );
}
