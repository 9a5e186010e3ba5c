import type { Design } from "../cores/design.ts";
import { curveOf, curvesOf } from "../cores/design-curves.ts";
import { designById } from "../cores/designs.ts";
import { decodeText } from "../formats/file-text.ts";
import { count, plural } from "../formats/notation.ts";
import { MAX_VECTOR_FILE_BYTES, vectorRecords } from "../formats/vector-file.ts";
import type { VectorRecord } from "../formats/vectors/vector.ts";
import type { Curve } from "../math/curves.ts";
import { attempt, InputError } from "../math/input-error.ts";
import { findCurve } from "../math/named-curves.ts";
import { readUserFile } from "./files.ts";
import { withProgress } from "./progress.ts";
import { failureOf } from "./vector-case.ts";

export interface CheckOptions {
  readonly design: string;
  readonly curve?: string;
  readonly limit?: number;
  readonly json?: boolean;
}

const MAX_NOTICES = 10;

interface Selection {
  readonly design: Design;
  readonly only?: Curve;
  readonly limit?: number;
}

/** Each record with the curve to run it on, or with none if it is skipped. */
function* selected(records: Iterable<VectorRecord>, selection: Selection): Generator<[VectorRecord, Curve?]> {
  const { design, only, limit } = selection;
  const taken = new Map<Curve | undefined, number>();
  let name: string | null = null;
  let curve = only;
  for (const record of records) {
    if (record.curve === null && !only)
      throw new InputError(
        `${record.place}: the record has no curve heading. Give --curve, or add one: [B-163] above it, or in JSON its group's "curve".`,
      );
    if (record.curve !== name) {
      name = record.curve;
      curve = name === null ? only : findCurve(name, only ? [only] : curvesOf(design));
    }
    const soFar = taken.get(curve) ?? 0;
    taken.set(curve, soFar + 1);
    yield soFar < (limit ?? Infinity) ? [record, curve] : [record];
  }
}

/** Reads the whole file first, so that a fault near its end does not come after an hour of simulation. */
function survey(
  file: string,
  text: string,
  selection: Selection,
): { cases: number; skipped: number; notices: string[] } {
  const found = { cases: 0, skipped: 0, notices: [] as string[] };
  const records = vectorRecords(text, (notice) => found.notices.length < MAX_NOTICES && found.notices.push(notice));
  for (const [, curve] of selected(records, selection)) found[curve ? "cases" : "skipped"]++;
  if (found.cases > 0) return found;
  const wanted = selection.only?.name ?? `a curve that ${selection.design.id} offers`;
  const held =
    found.skipped === 0
      ? "no KeyPair, PKV, CDH, SigGen or k, x, y records"
      : `${plural(found.skipped, "record")}, and none is on ${wanted}`;
  throw new InputError([`No case ran: ${file} has ${held}.`, ...found.notices.slice(0, 1)].join(" "));
}

export async function check(file: string, options: CheckOptions): Promise<void> {
  const design = designById(options.design);
  if (design.form)
    throw new InputError(`${design.id} gives no y, so it cannot check these files. Use the command x25519.`);
  const only = options.curve === undefined ? undefined : curveOf(design, options.curve);
  const selection = { design, only, limit: options.limit };
  const text = decodeText(await readUserFile(file, MAX_VECTOR_FILE_BYTES));
  const { value: found, refusal } = attempt(() => survey(file, text, selection));
  if (!found) {
    const advice = /\.req$/i.test(file) ? " A request file has no answers: use its response, the .rsp file." : "";
    throw new InputError(refusal + advice);
  }
  for (const notice of found.notices) console.error(`Notice: ${notice}`);

  const tally = { passed: 0, failed: 0, skipped: found.skipped };
  const done = (): number => tally.passed + tally.failed;
  await withProgress(async ({ report, note }) => {
    for (const [{ place, vector }, curve] of selected(vectorRecords(text), selection)) {
      if (!curve) continue;
      if (!(await report(`${count(done())} of ${plural(found.cases, "case")} run, ${count(tally.failed)} failed`)))
        return;
      const failure = await failureOf(design, curve, vector);
      if (failure) note(`${place} (${curve.name}) failed: ${failure}`);
      tally[failure ? "failed" : "passed"]++;
      if (done() === found.cases) return;
    }
  });

  const notRun = found.cases - done();
  const line = `${tally.passed} passed, ${tally.failed} failed, ${tally.skipped} skipped`;
  if (options.json) console.log(JSON.stringify(notRun > 0 ? { ...tally, notRun } : tally));
  else console.log(notRun > 0 ? `${line}, ${notRun} not run` : line);
  if (tally.failed > 0) process.exitCode = 1;
}
