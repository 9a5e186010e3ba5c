import { curveOf, curvesOf, designById } from "../cores/designs.ts";
import { plural } from "../formats/notation.ts";
import { decodeText, MAX_VECTOR_FILE_BYTES, parseVectorFile } from "../formats/vector-file.ts";
import { type Curve, findCurve } from "../math/curves.ts";
import { InputError } from "../math/input-error.ts";
import { readUserFile } from "./files.ts";
import { failureOf } from "./vector-case.ts";

export interface CheckOptions {
  readonly design: string;
  readonly curve?: string;
  readonly limit?: number;
  readonly json?: boolean;
}

export async function check(file: string, options: CheckOptions): Promise<void> {
  const design = designById(options.design);
  const only = options.curve === undefined ? undefined : curveOf(design, options.curve);
  const records = parseVectorFile(decodeText(await readUserFile(file, MAX_VECTOR_FILE_BYTES)));
  if (records.length === 0) throw new InputError(`No case ran: ${file} has no KeyPair, PKV, CDH or k, x, y records.`);
  const homeless = only ? undefined : records.find((record) => record.curve === null);
  if (homeless)
    throw new InputError(
      `Line ${homeless.line}: the record has no curve heading, such as [B-163], above it. Add one, or give --curve.`,
    );

  const tally = { passed: 0, failed: 0, skipped: 0 };
  const taken = new Map<Curve, number>();
  for (const record of records) {
    const curve = record.curve === null ? only : findCurve(record.curve, only ? [only] : curvesOf(design));
    const soFar = (curve && taken.get(curve)) ?? 0;
    if (!curve || soFar === options.limit) {
      tally.skipped++;
      continue;
    }
    taken.set(curve, soFar + 1);
    const failure = await failureOf(design, curve, record.vector);
    if (failure) console.error(`Line ${record.line} (${curve.name}) failed: ${failure}`);
    tally[failure ? "failed" : "passed"]++;
  }

  if (taken.size === 0) {
    throw new InputError(
      `No case ran: ${file} has ${plural(records.length, "record")}, and none is on ${only?.name ?? `a curve that ${design.id} offers`}.`,
    );
  }
  console.log(
    options.json ? JSON.stringify(tally) : `${tally.passed} passed, ${tally.failed} failed, ${tally.skipped} skipped`,
  );
  if (tally.failed > 0) process.exitCode = 1;
}
