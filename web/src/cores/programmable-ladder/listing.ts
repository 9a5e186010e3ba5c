// A schedule's text, read as far as it can be, with every structural error at its place.

import { InputError } from "../../math/input-error.ts";
import type { Job } from "../core.ts";
import {
  hardware,
  isTemporary,
  type Limits,
  type Name,
  type Op,
  ordersOf,
  type Program,
  STORE_DEPTH,
  type UnitKind,
  unitKinds,
} from "./program.ts";
import { likelyUnit, type Reading, readStatement, statementText } from "./statement.ts";

export const MAX_SCHEDULE_LENGTH = 20_000;
export const FILE_HEADING = "# Ladderscope schedule, version 1";
export const IDLE = "idle";
export const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;

export interface Problem {
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
  readonly message: string;
  /** The hardware could run it, but a challenge does not allow it. */
  readonly isLimit: boolean;
}

export interface Statement {
  readonly text: string;
  readonly column: number;
  readonly op: Op | null;
  readonly unit: UnitKind;
  readonly problem: Problem | null;
}

export interface ListedCycle {
  readonly line: number;
  readonly statements: readonly Statement[];
}

export interface Listing {
  readonly cycles: readonly ListedCycle[];
  readonly problems: readonly Problem[];
  /** Null unless the hardware can run it. */
  readonly program: Program | null;
}

export const opsOf = ({ statements }: ListedCycle): Op[] => statements.flatMap(({ op }) => op ?? []);

export const problemText = ({ line, column, message }: Problem): string => `Line ${line}, column ${column}: ${message}`;

type Objection = { readonly message: string; readonly offset?: number; readonly isLimit?: boolean };

function overused(cycle: readonly Op[], limits: Limits, owner: string): string | null {
  const orders = ordersOf(cycle);
  const unit = unitKinds.find((kind) => orders[kind].length > limits[kind]);
  if (unit) {
    const chained = unit === "adder" && orders.adder.some(({ dest }) => dest === null);
    const need =
      limits[unit] === 1 && orders[unit].length === 2
        ? `The ${unit} is used twice in this cycle`
        : `This cycle needs ${orders[unit].length === 1 ? `one ${unit}` : `${orders[unit].length} ${unit}s`}`;
    const reason = chained ? " The square of a sum takes an adder too." : "";
    return `${need}, and ${owner} ${limits[unit] || "none"}.${reason}`;
  }
  const busy = unitKinds.reduce((total, kind) => total + orders[kind].length, 0);
  return busy > limits.busy ? `This cycle has ${busy} units at work, and ${owner} ${limits.busy}.` : null;
}

/** `earlier` is what the cycle already holds, and `written` the temporaries of the cycles before it. */
function objectionTo(reading: Reading, earlier: Op[], written: Set<Name>, limits: Limits): Objection | null {
  if (!reading.op) return reading;
  const { op, sourceOffsets } = reading;
  const cycle = [...earlier, op];
  const beyondHardware = overused(cycle, hardware, "the core has");
  if (beyondHardware) return { message: beyondHardware };
  if (earlier.some(({ dest }) => dest === op.dest)) return { message: `${op.dest} is written twice in this cycle.` };

  const unwritten = op.sources.findIndex((name) => isTemporary(name) && !written.has(name));
  if (unwritten >= 0) {
    const message = `${op.sources[unwritten]} is read before it is written. A result can be read from the next cycle on.`;
    return { message, offset: sourceOffsets[unwritten] };
  }

  const owner = "the challenge allows";
  const inUse = new Set([...written, ...earlier.map(({ dest }) => dest).filter(isTemporary)]);
  const isOneTooMany = isTemporary(op.dest) && !inUse.has(op.dest) && inUse.size >= limits.temporaries;
  const message = isOneTooMany
    ? `${op.dest} is one temporary too many: ${owner} ${limits.temporaries || "none"}.`
    : overused(cycle, limits, owner);
  return message ? { message, isLimit: true } : null;
}

function listCycle(code: string, line: number, written: Set<Name>, limits: Limits): ListedCycle {
  const [fitting, lawful]: [Op[], Op[]] = [[], []];
  // A leading cycle number, as in "3:", is skipped.
  const pieces = code.replace(/^\s*\d+\s*[:.)]/, (label) => " ".repeat(label.length));
  const statements = [...pieces.matchAll(/[^;,\s\p{Cf}][^;,]*/gu)].flatMap(({ 0: piece, index }): Statement | [] => {
    const text = piece.trimEnd();
    if (/^(idle|nop)$/i.test(text)) return [];
    const reading = readStatement(text);
    // An operation that broke a limit must not get those after it blamed too.
    const objections = [
      objectionTo(reading, lawful, written, hardware),
      objectionTo(reading, fitting, written, limits),
    ];
    const answerFeedback = objections[0] ?? objections[1];
    if (reading.op && !objections[0]) lawful.push(reading.op);
    if (reading.op && !answerFeedback) fitting.push(reading.op);
    const { message = "", offset = 0, isLimit = false } = answerFeedback ?? {};
    const problem = answerFeedback ? { line, column: index + offset + 1, message, isLimit } : null;
    return { text, column: index + 1, op: reading.op, unit: reading.op?.unit ?? likelyUnit(text), problem };
  });
  return { line, statements };
}

export function listSchedule(text: string, limits: Limits = hardware): Listing {
  const refusal = (line: number, message: string): Problem => ({ line, column: 1, message, isLimit: false });
  const refused = (message: string): Listing => ({ cycles: [], problems: [refusal(1, message)], program: null });
  if (text.length > MAX_SCHEDULE_LENGTH) return refused("The text is too long: the limit is 20,000 characters.");
  const version = /^\s*# Ladderscope schedule, version (\d{1,9})/i.exec(text)?.[1] ?? "1";
  if (version !== "1") return refused(`This schedule is of version ${version}, and only version 1 can be read.`);

  const [cycles, problems, written]: [ListedCycle[], Problem[], Set<Name>] = [[], [], new Set()];
  for (const [i, line] of text
    .replace(/^\uFEFF/, "")
    .split(LINE_BREAK)
    .entries()) {
    const [code = ""] = line.split("#");
    if (!/[^\s\p{Cf}]/u.test(code)) continue;
    if (cycles.length === STORE_DEPTH) {
      problems.push(refusal(i + 1, `The schedule is too long: the control store holds ${STORE_DEPTH} cycles.`));
      break;
    }
    const cycle = listCycle(code, i + 1, written, limits);
    cycles.push(cycle);
    problems.push(...cycle.statements.flatMap(({ problem }) => problem ?? []));
    for (const { dest } of opsOf(cycle)) if (isTemporary(dest)) written.add(dest);
  }
  if (cycles.length === 0) return refused("The schedule is empty. Write one cycle a line, such as XD = XD^2.");
  return { cycles, problems, program: problems.every(({ isLimit }) => isLimit) ? cycles.map(opsOf) : null };
}

export function readProgram(text: string): Program {
  const { program, problems } = listSchedule(text);
  if (program) return program;
  throw new InputError(problemText(problems[0] as Problem));
}

export const programOf = ({ options }: Job): Program => readProgram(String(options.schedule));

export const programText = (program: Program): string =>
  program.map((cycle) => cycle.map(statementText).join("; ") || IDLE).join("\n");
