// The committed results: a row for each design, and a file for each die.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../wasm/build/toolchain.ts";
import type { Die } from "../../web/src/circuit/die.ts";
import type { Routing } from "../../web/src/circuit/routed.ts";
import { ECP5_COMMAND } from "../../web/src/circuit/yosys.ts";
import { coreJobs, type Job, multiplierJobs } from "./jobs.ts";
import { ROUTE_COMMAND } from "./place.ts";
import type { Tools } from "./programs.ts";
import { reliefFor } from "./relief.ts";

export const resultsDir = join(root, "content/routing");
const diesDir = join(resultsDir, "dies");
const files = { "cores.json": coreJobs, "multipliers.json": multiplierJobs };

export function readResults(): Map<string, Routing> {
  const paths = Object.keys(files).map((file) => join(resultsDir, file));
  const rows = paths.filter(existsSync).flatMap((path): Routing[] => JSON.parse(readFileSync(path, "utf8")).rows);
  return new Map(rows.map((row) => [row.name, row]));
}

/** A design that ran out of time is tried again when it is given more. */
export function isCurrent(job: Job, row: Routing | undefined, limitSeconds: number): boolean {
  if (row?.hash !== job.hash()) return false;
  if (row.outcome === "out of time") return row.limitSeconds >= limitSeconds;
  if (row.outcome !== "routed") return true;
  const { router, emptyRows } = reliefFor({ ...row, bits: job.subject.bits });
  return (
    row.router === router && row.emptyRows === emptyRows && (row.otherPeriodsNs?.length ?? 0) === job.seeds.length - 1
  );
}

/** Also drops whatever belongs to no job, or to no routed design. */
export function saveResult(row: Routing, die: Die | undefined, tools: Tools): void {
  const rows = readResults().set(row.name, row);
  mkdirSync(diesDir, { recursive: true });
  if (die) writeFileSync(join(diesDir, `${row.name}.json`), `${JSON.stringify(die)}\n`);
  const header = JSON.stringify({
    device: "LFE5U-85F",
    ...tools,
    mapCommand: ECP5_COMMAND,
    routeCommand: ROUTE_COMMAND,
  });
  const kept = new Set<string>();
  for (const [file, jobs] of Object.entries(files)) {
    const own = jobs.flatMap(({ name }) => rows.get(name) ?? []);
    for (const { name, outcome } of own) if (outcome === "routed") kept.add(`${name}.json`);
    const lines = own.map((each) => JSON.stringify(each));
    writeFileSync(join(resultsDir, file), `${header.slice(0, -1)},"rows":[\n${lines.join(",\n")}\n]}\n`);
  }
  for (const file of readdirSync(diesDir)) if (!kept.has(file)) rmSync(join(diesDir, file));
}
