// The ladders with the user's multiplier inside, really simulated.
import { Download } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { DesignResult, Measurement } from "../../../analysis/comparison/compared-designs.ts";
import { comparison } from "../../../app/stores/comparison.ts";
import { whyNoYosys, yosysMegabytes } from "../../../app/workers/yosys-file.ts";
import { corePlan, planHosts, withoutRegisters } from "../../../cores/plan-hosts.ts";
import { linkToRun } from "../../../formats/links/ladder.ts";
import { count } from "../../../formats/notation.ts";
import { attempt } from "../../../math/input-error.ts";
import { runKey, type Setup } from "../../../sim/setup.ts";
import { Button } from "../../kit/Button.tsx";
import { Failure, Notice } from "../../kit/Notice.tsx";
import { type Column, Table } from "../../kit/Table.tsx";
import { Verdict } from "../../kit/Verdict.tsx";
import { useMeasuredRuns } from "../../views/comparison/use-measured-runs.ts";
import { useCoreExport } from "../../views/transport/use-core-export.ts";
import { YosysProgress } from "../../views/YosysProgress.tsx";

interface Row {
  readonly own: DesignResult;
  readonly setup: Setup;
  readonly outcome: Measurement["outcome"];
  readonly isPending: boolean;
}

const verdictOf = ({ outcome }: Row): string | undefined =>
  outcome && (outcome.agrees ? "Right in every cycle" : "Differs from the model");

const columns: Column<Row>[] = [
  { title: "Design", value: ({ own }) => own.design.title },
  { title: "Cycles with its own", basis: "simulated", value: ({ own }) => own.outcome?.cycles },
  {
    title: "Cycles with yours",
    basis: "simulated",
    value: ({ outcome }) => outcome?.cycles,
    show: ({ outcome, isPending }) => (outcome ? count(outcome.cycles) : isPending ? "…" : "–"),
  },
  {
    title: "Result with yours",
    basis: "checked",
    value: verdictOf,
    show: (row) =>
      row.outcome ? (
        <>
          <Verdict agrees={row.outcome.agrees} /> {verdictOf(row)}
        </>
      ) : row.isPending ? (
        "…"
      ) : (
        "Not run yet"
      ),
  },
];

function Simulations({ hosts, plan }: { hosts: readonly DesignResult[]; plan: string }): ReactElement {
  const setups = hosts.map(({ setup }) => ({ ...setup, plan }));
  const key = setups.map(runKey).join();
  // A click asks for these inputs alone, since compiling is too heavy to follow each key that is typed.
  const [asked, setAsked] = useState<string | null>(null);
  if (asked !== null && asked !== key) setAsked(null);
  const runs = useMeasuredRuns(setups, false, asked === key);
  const exporter = useCoreExport();
  const rows = hosts.map((own, i) => ({
    own,
    setup: setups[i] as Setup,
    outcome: runs[i]?.value?.outcome,
    isPending: runs[i]?.isPending ?? false,
  }));
  const busy = rows.find(({ isPending }) => isPending);
  const isWhole = rows.every(({ outcome }) => outcome);
  const error = asked && !busy ? runs.find((run) => run.error)?.error : null;
  const unable = whyNoYosys();

  function simulateOrCancel(): void {
    if (isWhole) return;
    if (error) for (const run of runs.filter((each) => each.error)) run.retry();
    else setAsked(busy ? null : key);
  }

  const idle = isWhole
    ? "A combinational multiplier changes no cycle count. It changes the area and the clock."
    : `Compiles each core in this browser. The first time, that fetches Yosys: ${yosysMegabytes()}\u00a0MB.`;
  return (
    <>
      <p className="row">
        <Button
          kind={busy || isWhole ? undefined : "primary"}
          isSingleClick
          disabled={unable !== null}
          aria-disabled={isWhole}
          onClick={simulateOrCancel}
        >
          {busy ? "Cancel" : isWhole ? "Simulated" : "Simulate"}
        </Button>
        <span className="note" role="status">
          {unable ?? (busy ? `Compiling and running ${busy.own.design.title}…` : idle)}
        </span>
      </p>
      {busy && <YosysProgress canCancel={false} />}
      <Failure error={error ?? null} retry={simulateOrCancel} />
      <Table
        name="table of simulated cores"
        rows={rows}
        columns={columns}
        isIncomplete={!isWhole || hosts.some(({ outcome }) => !outcome)}
        actions={({ own: { design }, setup }) => (
          <span className="row core-actions">
            <a className="button" href={linkToRun(setup)} aria-label={`Open on the Ladder: ${design.title}`}>
              Open on the Ladder
            </a>
            <Button
              isSingleClick
              title="The core’s Verilog with your multiplier, a testbench and scripts, as a ZIP file"
              aria-label={`Export ${design.title}`}
              onClick={() => exporter.save(setup)}
            >
              <Download />
              Export
            </Button>
          </span>
        )}
      >
        Each core runs with your multiplier’s gates in place of its own, and is checked against the model. Only the
        parallel, RAM and programmable ladders can take it.
      </Table>
      <Failure error={exporter.error} />
    </>
  );
}

interface Props {
  readonly results: readonly DesignResult[];
  readonly plan: string;
  readonly bits: number;
}

export function InCores({ results, plan, bits }: Props): ReactElement {
  const hosts = results.filter(({ design, refusal }) => planHosts.includes(design) && !refusal);
  const { refusal } = attempt(() => corePlan(plan, bits));
  const instead = refusal && attempt(() => withoutRegisters(plan, bits)).value;
  if (refusal) {
    return (
      <p className="row">
        <span className="note">{refusal}</span>
        {instead && (
          <Button isSingleClick onClick={() => comparison.setState({ plan: instead })}>
            Use {instead}
          </Button>
        )}
      </p>
    );
  }
  if (hosts.length === 0)
    return <Notice>Only the parallel, RAM and programmable ladders take a plan. Choose one in the inputs.</Notice>;
  return <Simulations hosts={hosts} plan={plan} />;
}
