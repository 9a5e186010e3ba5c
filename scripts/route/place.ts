// Places and routes a mapped design with nextpnr.
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Tile } from "../../web/src/circuit/die.ts";
import type { Relief } from "../../web/src/circuit/routed.ts";
import { run } from "./programs.ts";
import { type Registered, routerInput } from "./registered.ts";
import { fillers } from "./relief.ts";

/** The default placer congests on wide multipliers. The clock asked for is out of reach, so that every path is worked on. */
export const ROUTE_COMMAND =
  "nextpnr-ecp5 --85k --package CABGA756 --speed 8 --out-of-context --placer static --freq 300 --timing-allow-fail";

export interface Pin {
  readonly cell: string;
  readonly port: string;
  readonly loc: Tile;
}

export interface Report {
  readonly fmax: Readonly<Record<string, { readonly achieved: number }>>;
  readonly utilization: Readonly<Record<string, { readonly used: number }>>;
  readonly critical_paths: readonly {
    readonly from: string;
    readonly to: string;
    readonly path: readonly { readonly type: string; readonly delay: number; readonly from: Pin; readonly to: Pin }[];
  }[];
}

export interface Placement extends Report {
  /** Of each of nextpnr's cells, whose names begin with the name of the cell that it was given. */
  readonly sites: readonly { readonly cell: string; readonly type: string; readonly tile: Tile }[];
}

function sitesOf(file: string): Placement["sites"] {
  const cells: Record<string, { type: string; attributes: { NEXTPNR_BEL?: string } }> = JSON.parse(
    readFileSync(file, "utf8"),
  ).modules.top.cells;
  return Object.entries(cells).flatMap(([cell, { type, attributes }]) => {
    const [, x, y] = /^X(\d+)\/Y(\d+)/.exec(attributes.NEXTPNR_BEL ?? "") ?? [];
    return x ? { cell, type, tile: [Number(x), Number(y)] as const } : [];
  });
}

/** The result is kept in the folder beside nextpnr's log, and taken from there the next time. */
export async function placeAndRoute(
  design: Registered,
  folder: string,
  seed: number,
  relief: Relief,
  seconds: number,
): Promise<Placement> {
  const { router } = relief;
  const nameOf = (part: string): string => [...Object.values(relief), `seed-${seed}.${part}`].join("-");
  const pathOf = (part: string): string => join(folder, nameOf(part));
  if (!existsSync(pathOf("json"))) {
    writeFileSync(pathOf("input"), routerInput(design, fillers(relief)));
    const files = { json: "input", report: "report", write: "placed", log: "log" };
    const args = Object.entries(files).flatMap(([flag, part]) => [`--${flag}`, nameOf(part)]);
    const choices = ["--seed", `${seed}`, ...(router ? ["--router", router] : [])];
    await run("nextpnr", [...ROUTE_COMMAND.split(" ").slice(1), ...choices, "-q", ...args], folder, seconds);
    const report: Report = JSON.parse(readFileSync(pathOf("report"), "utf8"));
    writeFileSync(pathOf("report"), JSON.stringify({ ...report, sites: sitesOf(pathOf("placed")) }));
    renameSync(pathOf("report"), pathOf("json"));
    for (const part of ["input", "placed"]) rmSync(pathOf(part));
  }
  return JSON.parse(readFileSync(pathOf("json"), "utf8"));
}
