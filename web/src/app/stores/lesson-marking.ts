// What the marking page marks, and against what. The files stay in this tab's memory, and go nowhere else.
import { createStore } from "zustand/vanilla";
import { readChallenge } from "../../formats/challenge-text.ts";
import type { RunOf } from "../../formats/homework/exercise.ts";
import { type MarkingOrder, markingLink } from "../../formats/links/marking.ts";
import { readSetSheet } from "../../formats/links/sheets.ts";
import type { HomeworkRow } from "../../formats/marking/class.ts";
import { homeworkMarker } from "../../formats/marking/homework.ts";
import { type Marker, markAll, marksCsv, type Submission } from "../../formats/marking/marker.ts";
import { type ScheduleRow, scheduleMarker } from "../../formats/marking/schedules.ts";
import type { VerilogRow } from "../../formats/marking/verilog.ts";
import { csvFile } from "../../formats/table-csv.ts";
import { isMostlyVerilog, readExerciseChoice } from "../../formats/verilog-order.ts";
import { InputError } from "../../math/input-error.ts";
import { checkFileCount, type GivenFile } from "../dropped-files.ts";
import { withFactSource } from "../facts/fact-source.ts";
import { createLinkedStore, type LinkedStore } from "../linked-store.ts";
import { scheduleChecker } from "../workers/clients.ts";

export const markingOrder: LinkedStore<MarkingOrder> = createLinkedStore<MarkingOrder>({
  name: "marking",
  format: markingLink,
  initial: () => ({ challenge: "", sheet: "" }),
  instead: () => "",
});

/** `batch` counts the changes, so that it can stand for the files in a question's key. */
export const handedIn = createStore<{ files: readonly GivenFile[]; batch: number }>(() => ({ files: [], batch: 0 }));

const isSame = (a: GivenFile, b: GivenFile): boolean =>
  a.path === b.path && a.file?.size === b.file?.size && a.file?.lastModified === b.file?.lastModified;

/** The same file again is passed over. Another of the same name is kept, since two students may both send one. */
export function addFiles(added: readonly GivenFile[]): void {
  if (added.length === 0) throw new InputError("There are no files in that.");
  checkFileCount(added.length);
  const { files: before, batch } = handedIn.getState();
  const files = [...before, ...added.filter((file) => !before.some((other) => isSame(file, other)))];
  checkFileCount(files.length);
  handedIn.setState({ files, batch: batch + 1 });
}

export const clearFiles = (): void => handedIn.setState(({ batch }) => ({ files: [], batch: batch + 1 }));

/** One folder that holds them all is left out of their names, as the command leaves out its DIR. */
function submissionsOf(files: readonly GivenFile[]): Submission[] {
  const folder = /^[^/]*\//.exec(files[0]?.path ?? "")?.[0] ?? "";
  const start = files.every(({ path }) => path.startsWith(folder)) ? folder.length : 0;
  const copies = new Map<string, number>();
  return files.map(({ path, file }) => {
    const copy = (copies.get(path) ?? 0) + 1;
    copies.set(path, copy);
    async function bytes(): Promise<Uint8Array> {
      const content = await file?.arrayBuffer().catch(() => null);
      if (!content) throw new InputError("The browser cannot read it. It may have been moved or changed.");
      return new Uint8Array(content);
    }
    return { file: path.slice(start) + (copy > 1 ? ` (${copy})` : ""), size: async () => file?.size ?? 0, bytes };
  });
}

interface Table<Kind, Row> {
  readonly kind: Kind;
  readonly rows: readonly Row[];
  /** How many need nobody's attention. */
  readonly fine: number;
  readonly csv: string;
}
export type Marks = Table<"homework", HomeworkRow> | Table<"schedules", ScheduleRow> | Table<"verilog", VerilogRow>;

export function markFiles(
  { challenge, sheet, exercise }: MarkingOrder,
  files: readonly GivenFile[],
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<Marks> {
  return withFactSource<Marks>(signal, async (source) => {
    const run: RunOf = (setup) => source.run(setup);
    async function tableOf<const Kind, Row>(kind: Kind, marker: Marker<Row>): Promise<Table<Kind, Row>> {
      const rows = await markAll(marker, submissionsOf(files), ({ length }) => {
        source.release();
        signal.throwIfAborted();
        onProgress(length);
        return true;
      });
      return { kind, rows, fine: rows.filter(marker.isFine).length, csv: csvFile(marksCsv(marker, rows)) };
    }
    if (exercise || (!challenge && !sheet.trim() && isMostlyVerilog(files.map(({ path }) => path)))) {
      const [{ verilogMarker }, { toolsInBrowser }] = await Promise.all([
        import("../../formats/marking/verilog.ts"),
        import("../workers/verilog-tools.ts"),
      ]);
      return tableOf("verilog", verilogMarker(readExerciseChoice(exercise || "all"), toolsInBrowser(signal)));
    }
    if (!challenge) return tableOf("homework", homeworkMarker(sheet.trim() ? readSetSheet(sheet) : null, run));
    return tableOf(
      "schedules",
      scheduleMarker(readChallenge(challenge), (...given) => scheduleChecker((remote) => remote.mark(...given)), run),
    );
  });
}
