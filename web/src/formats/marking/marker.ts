// Marking a class's files, for the command line and the page alike.
import { InputError } from "../../math/input-error.ts";
import { fileText } from "../file-text.ts";
import { asciiText, tableCsv } from "../table-csv.ts";

export interface Submission {
  /** Its path within the folder. */
  readonly file: string;
  /** These two throw an InputError if the file cannot be read. */
  size(): Promise<number>;
  bytes(most: number): Promise<Uint8Array>;
}

export type Cell = string | number | boolean | null;

export interface Marker<Row> {
  /** Whatever is wrong with a file, it gets a row. */
  mark(submission: Submission): Promise<Row>;
  /** What can be seen only across the files, such as two of one student. `isWhole` is false if marking was stopped. */
  compare(rows: readonly Row[], isWhole: boolean): readonly Row[];
  /** The columns of the CSV, and the keys of the JSON. */
  cells(row: Row): Readonly<Record<string, Cell>> & { readonly reason: string };
  /** Whether it needs nobody's attention, and the word for that. */
  isFine(row: Row): boolean;
  readonly fine: string;
}

/** A system's own files are nobody's work. */
export const isPassedOver = (name: string): boolean => /^(\.|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i.test(name);

export async function textOf({ size, bytes }: Submission, maxBytes: number): Promise<string> {
  const limit = maxBytes % 1e6 === 0 ? `${maxBytes / 1e6} MB` : `${maxBytes / 2 ** 20} MiB`;
  if ((await size()) > maxBytes) throw new InputError(`The file is over the limit of ${limit}.`);
  const content = await bytes(maxBytes);
  if (String.fromCharCode(...content.subarray(0, 4)) === "PK\x03\x04")
    throw new InputError("The file is not plain text. If it is a ZIP archive, unpack it first.");
  return fileText(content);
}

/** The row of a file that is refused is made from the reason. */
export async function rowOrRefusal<Row>(mark: () => Promise<Row>, refused: (reason: string) => Row): Promise<Row> {
  try {
    return await mark();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return refused(error.message);
  }
}

/** `report` is given the rows so far, and says whether to go on. */
export async function markAll<Row>(
  marker: Marker<Row>,
  submissions: readonly Submission[],
  report: (rows: readonly Row[]) => boolean | Promise<boolean>,
): Promise<readonly Row[]> {
  const rows: Row[] = [];
  for (const submission of submissions.toSorted((a, b) => (a.file < b.file ? -1 : 1))) {
    rows.push(await marker.mark(submission));
    if (!(await report(rows))) break;
  }
  return marker.compare(rows, rows.length === submissions.length);
}

const written = (cell: Cell): string | number => (cell === true ? "yes" : cell === false ? "no" : (cell ?? ""));

/** The names of files and students stay exactly as they are. */
export function marksCsv<Row>({ cells }: Marker<Row>, rows: readonly Row[]): string {
  const plain = rows.map(cells).map((row) => Object.entries({ ...row, reason: asciiText(row.reason) }));
  return tableCsv(plain.map((row) => Object.fromEntries(row.map(([key, cell]) => [key, written(cell)]))));
}
