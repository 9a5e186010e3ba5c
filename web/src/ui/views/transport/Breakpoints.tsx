import { OctagonPause } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { useStore } from "zustand";
import type { ShownRun } from "../../../app/runs/session.ts";
import type { SpanKind, SpanLabel } from "../../../cores/core.ts";
import type { Breakpoint, Hit } from "../../../sim/breakpoints.ts";
import { Checkbox } from "../../kit/Checkbox.tsx";
import { Popover } from "../../kit/Popover.tsx";
import { useSession } from "../session.tsx";

interface Choice {
  readonly label: string;
  readonly breakpoint: Breakpoint;
}

const keyOf = (breakpoint: Breakpoint): string => JSON.stringify(breakpoint);

/** The spans of a kind that can be named, also those that an unfinished run has not reached. */
function spansOf({ core, summary }: ShownRun, kind: SpanKind): readonly Pick<SpanLabel, "id" | "title">[] {
  const reached = summary.spans[kind];
  // Field operations are too many to list.
  if (kind === "operation") return [];
  if (summary.isWhole) return reached;
  if (kind === "phase") return core.phases;
  // The key is read from the top, down to bit 0.
  const later = Array.from({ length: reached.at(-1)?.bit ?? 0 }, (_, bit) => ({
    id: `${bit}`,
    title: `Key bit ${bit}`,
  }));
  return [...reached, ...later.reverse()];
}

/** One menu for each kind of span, and one for writes. */
function menusFor(run: ShownRun): { title: string; choices: Choice[] }[] {
  const { core } = run;
  const spanMenus = core.spanLevels.map(({ title, kind: level }) => {
    const titles = new Map(spansOf(run, level).map((span) => [span.id, span.title]));
    const choices = [[null, `Every ${title}`] as const, ...titles].map(
      ([id, label]): Choice => ({ label, breakpoint: { kind: "span", level, id } }),
    );
    return { title: `The start of ${/^[aeiou]/.test(title) ? "an" : "a"} ${title}`, choices };
  });
  const writes = core.registers
    .filter((register) => register.writer)
    .map(({ name }): Choice => ({ label: `Write to ${name}`, breakpoint: { kind: "write", register: name } }));
  return [...spanMenus, { title: "A write to a register", choices: writes }];
}

const mismatch: Choice = { label: "Mismatch", breakpoint: { kind: "mismatch" } };

export function Breakpoints({ run }: { run: ShownRun }): ReactElement {
  const { player } = useSession();
  const breakpoints = useStore(player, (state) => state.breakpoints);
  const hit = useStore(player, (state) => state.hit);
  const menus = useMemo(() => menusFor(run), [run]);
  const chosen = new Set(breakpoints.map(keyOf));
  const active = [mismatch, ...menus.flatMap(({ choices }) => choices)].filter(({ breakpoint }) =>
    chosen.has(keyOf(breakpoint)),
  );

  const reasonFor = ({ cycle, breakpoint }: Hit): string | undefined =>
    breakpoint.kind === "span"
      ? run.summary.spans[breakpoint.level].find(({ first }) => first === cycle)?.title
      : active.find((choice) => keyOf(choice.breakpoint) === keyOf(breakpoint))?.label;

  function choose(among: readonly Choice[], choice: Choice | undefined): void {
    const others = active.filter(({ label }) => !among.some((other) => other.label === label));
    player
      .getState()
      .configure({ breakpoints: [...others, ...(choice ? [choice] : [])].map(({ breakpoint }) => breakpoint) });
  }

  return (
    <>
      <p className="hit" role="status">
        {hit && `Stopped at: ${reasonFor(hit)}`}
      </p>
      <Popover
        heading="Play stops at"
        content={() => (
          <>
            {menus.map(({ title, choices }) => (
              <label key={title} className="row spread">
                {title}
                <select
                  value={choices.find((choice) => active.includes(choice))?.label ?? ""}
                  onChange={(event) =>
                    choose(
                      choices,
                      choices.find(({ label }) => label === event.target.value),
                    )
                  }
                >
                  <option value="">Never</option>
                  {choices.map(({ label }) => (
                    <option key={label}>{label}</option>
                  ))}
                </select>
              </label>
            ))}
            <Checkbox
              checked={active.includes(mismatch)}
              onChange={(checked) => choose([mismatch], checked ? mismatch : undefined)}
            >
              A mismatch between the RTL and the model
            </Checkbox>
          </>
        )}
      >
        <OctagonPause />
        Breakpoints ({active.length})
      </Popover>
    </>
  );
}
