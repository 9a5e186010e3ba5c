// The Ladder's RTL editor. It compiles what the user writes, and only what compiles goes into the position.
import { createStore } from "zustand/vanilla";
import { designById } from "../../cores/designs.ts";
import type { SourceFile } from "../../cores/sources.ts";
import { type Edits, editsText } from "../../formats/links/edits.ts";
import { attempt } from "../../math/input-error.ts";
import type { Diagnostic } from "../../sim/netlist/compilation.ts";
import { isModified, type Setup } from "../../sim/setup.ts";
import { sourcesOf } from "../../sim/sources.ts";
import { startRun } from "../runs/remote-run.ts";
import { compileInBrowser } from "../workers/yosys.ts";
import { DOWNLOAD_CANCELLED } from "../workers/yosys-file.ts";
import { changeHardware, ladder, ladderSession, unrunEdits } from "./ladder.ts";
import { createRtlDrafts, type OpenEdits } from "./rtl-drafts.ts";

const PAUSE_MS = 800;

export interface EditorState extends OpenEdits {
  /** The design's top module. */
  readonly top: string;
  /** The core's files, with its plan but without the edits. */
  readonly originals: readonly SourceFile[];
  /** Whether the position has these edits. */
  readonly isRun: boolean;
  readonly isKept: boolean;
}

export interface CompilerState {
  /** False until the user has run something, since the first run is a large download. Then a pause is enough. */
  readonly isAutomatic: boolean;
  readonly isBusy: boolean;
  /** Of the last text that was compiled. */
  readonly diagnostics: readonly Diagnostic[];
  /** Whether the text has changed since. */
  readonly isOutdated: boolean;
  /** Why the compiler gave no answer. */
  readonly failure: Error | null;
}

const drafts = createRtlDrafts();
const wanted = (): Setup => ladder.getState().setup;

/** A plan that does not suit the curve is the page's to report. */
function originalsOf(setup: Setup): readonly SourceFile[] {
  const filesWith = (plan?: string) => attempt(() => sourcesOf({ ...setup, plan, edits: [] })).value?.files;
  return filesWith(setup.plan) ?? filesWith() ?? [];
}

function read(originals: readonly SourceFile[]): EditorState {
  const { design, edits: linked } = wanted();
  const top = designById(design).rtlTop;
  const open = drafts.open(top, linked);
  const isRun = editsText(open.edits) === editsText(linked);
  return { ...open, top, originals, isRun, isKept: drafts.browserDrafts.getState().isKept };
}

export const rtlEditor = createStore(() => read(originalsOf(wanted())));

const idle = { isBusy: false, diagnostics: [], isOutdated: false, failure: null };
export const compiler = createStore<CompilerState>(() => ({ ...idle, isAutomatic: false }));

let compiling: AbortController | undefined;
let pause: ReturnType<typeof setTimeout> | undefined;
/** What the compiler was last asked about, or is about to be. */
let question = "";
let isChanging = false;

const isOpen = (): boolean => ladder.getState().view.edit !== null;

function stop(): void {
  clearTimeout(pause);
  compiling?.abort();
  compiler.setState({ isBusy: false });
}

/** Typing then compiles nothing until the next Run. */
export function cancelCompiling(): void {
  stop();
  compiler.setState({ isAutomatic: false });
}

/** Verilog that compiles may still be no core, as when it lacks a port. Only a run finds that out. */
async function refusalsOf(setup: Setup, signal: AbortSignal): Promise<Diagnostic[]> {
  const trial = new AbortController();
  try {
    await startRun(setup, AbortSignal.any([signal, trial.signal]));
    return [];
  } catch (error) {
    // An error from the worker keeps its name, but not its class.
    if ((error as Error).name !== "InputError") throw error;
    return [{ severity: "error", message: (error as Error).message, place: null }];
  } finally {
    trial.abort();
  }
}

async function diagnose(setup: Setup, signal: AbortSignal): Promise<readonly Diagnostic[]> {
  if (!isModified(setup)) return [];
  const { design, diagnostics } = await compileInBrowser(sourcesOf(setup), signal);
  return design && !rtlEditor.getState().isRun ? [...(await refusalsOf(setup, signal)), ...diagnostics] : diagnostics;
}

export const errorsIn = (diagnostics: readonly Diagnostic[]): number =>
  diagnostics.filter(({ severity }) => severity === "error").length;

export async function runEdits(): Promise<void> {
  stop();
  const own = new AbortController();
  compiling = own;
  const { top, edits } = rtlEditor.getState();
  const setup = { ...wanted(), edits };
  compiler.setState({ isBusy: true, failure: null, ...(isModified(setup) && { isAutomatic: true }) });
  try {
    const diagnostics = await diagnose(setup, own.signal);
    if (own.signal.aborted) return;
    compiler.setState({ ...idle, diagnostics });
    if (errorsIn(diagnostics) > 0 || rtlEditor.getState().isRun) return;
    change(() => {
      drafts.markRun(top, edits);
      changeHardware({ edits }, true);
    });
  } catch (error) {
    const failure = (error as Error).message === DOWNLOAD_CANCELLED ? null : (error as Error);
    if (!own.signal.aborted) compiler.setState({ ...idle, failure, isAutomatic: false });
  }
}

/** Asks the compiler again if its question has changed. Only typing waits for a pause. */
function follow(isTyping = false): void {
  const { edits } = rtlEditor.getState();
  const setup = { ...wanted(), edits };
  const next = isOpen() ? JSON.stringify(attempt(() => sourcesOf(setup))) : "";
  if (next === question) return;
  question = next;
  stop();
  compiler.setState(isTyping ? { isOutdated: true } : idle);
  if (isOpen() && (compiler.getState().isAutomatic || !isModified(setup)))
    pause = setTimeout(runEdits, isTyping ? PAUSE_MS : 0);
}

function refresh(isTyping = false, originals = rtlEditor.getState().originals): void {
  if (isChanging) return;
  rtlEditor.setState(read(originals));
  follow(isTyping);
}

/** A change takes several writes, and the editor must not show the states between them. */
function change(write: () => void, isTyping = false): void {
  isChanging = true;
  try {
    write();
  } finally {
    isChanging = false;
  }
  refresh(isTyping);
}

export const writeEdits = (edits: Edits, isTyping = false): void =>
  change(() => drafts.write(rtlEditor.getState().top, wanted().edits, edits), isTyping);

/** A file that is back to its original is no edit. */
export function typeInto(name: string, text: string): void {
  const { edits, originals } = rtlEditor.getState();
  const rest = edits.filter((file) => file.name !== name);
  const isOriginal = originals.some((file) => file.name === name && file.text === text);
  writeEdits(isOriginal ? rest : [...rest, { name, text }], true);
}

export const takeDraft = (edits: Edits): void =>
  change(() => drafts.take(rtlEditor.getState().top, wanted().edits, edits));

export const discardDraft = (edits: Edits): void => change(() => drafts.discard(rtlEditor.getState().top, edits));

function tellPage(): void {
  const hasErrors = errorsIn(compiler.getState().diagnostics) > 0;
  unrunEdits.setState(isOpen() && !rtlEditor.getState().isRun ? (hasErrors ? "wrong" : "waiting") : null, true);
}

/** Once modified hardware has run, Yosys is here. */
function noteRun(): void {
  const setup = ladderSession.loader.getState().shown?.run.setup;
  if (!setup || !isModified(setup)) return;
  stopNoting();
  if (compiler.getState().isAutomatic) return;
  compiler.setState({ isAutomatic: true });
  question = "";
  follow();
}

rtlEditor.subscribe(tellPage);
compiler.subscribe(tellPage);
drafts.browserDrafts.subscribe(() => refresh());
ladder.subscribe(({ setup, view }, before) => {
  if (setup !== before.setup) refresh(false, originalsOf(setup));
  else if ((view.edit === null) !== (before.view.edit === null)) refresh();
});
const stopNoting = ladderSession.loader.subscribe(noteRun);
noteRun();
refresh();
