// One CodeMirror view, kept equal to what its component is given.
import {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { bracketMatching, indentOnInput, StreamLanguage } from "@codemirror/language";
import { verilog } from "@codemirror/legacy-modes/mode/verilog";
import { diff, unifiedMergeView } from "@codemirror/merge";
import { search, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type Extension, type StateEffect, Transaction } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { scrollToElement } from "../../../app/scroll.ts";
import { lineMark, marks, messagesIn, offsetOf, type Problem, setProblems } from "./marks.ts";
import { theme } from "./theme.ts";

export interface TextPlace {
  readonly line: number;
  readonly column: number;
}

interface Options {
  readonly id: string;
  readonly label: string;
  readonly isEditable: boolean;
  readonly text: string;
  onChange(text: string): void;
  onRun(): void;
}

interface Shown {
  readonly text: string;
  readonly problems: readonly Problem[];
  readonly original?: string;
  readonly markedLine?: number;
  readonly follows: boolean;
  readonly goTo?: TextPlace | null;
}

export interface CodeView {
  show(shown: Shown): void;
  destroy(): void;
}

// The mode's own pattern would indent any line with a bracket anew, at every key.
const language = StreamLanguage.define({
  ...verilog,
  languageData: { ...verilog.languageData, indentOnInput: /^\s*(end\w*|\))$/ },
});
const keptFields = { history: historyField };
const DIFF = { scanLimit: 5000, timeout: 200 };

/** The documents that were edited and are no longer on screen, by their ids. */
const closed = new Map<string, { state: unknown; scroll: StateEffect<unknown> }>();
/** A request is followed once, even if its view is made anew. */
const followed = new WeakSet<TextPlace>();

/** Chromium would carry the colours of the replaced text over in a style attribute, which the security policy refuses. */
function typeOverSelection({ inputType, data, isComposing }: InputEvent, view: EditorView): boolean {
  if (inputType !== "insertText" || !data || isComposing || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type" });
  return true;
}

function editing({ onChange, onRun }: Options): Extension {
  function run(): boolean {
    onRun();
    return true;
  }
  return [
    history(),
    indentOnInput(),
    bracketMatching(),
    keymap.of([{ key: "Mod-Enter", run }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
    EditorView.contentAttributes.of({ "aria-description": "Tab indents. Press Escape and then Tab to leave." }),
    // The page opens a file that is dropped, which CodeMirror would paste.
    EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
    EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
    EditorView.updateListener.of(({ transactions, state }) => {
      if (transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote)))
        onChange(state.doc.toString());
    }),
  ];
}

const reading: Extension = [EditorState.readOnly.of(true), EditorView.editable.of(false)];

const changesSince = (original: string | undefined): Extension =>
  original === undefined
    ? []
    : unifiedMergeView({
        original,
        mergeControls: false,
        highlightChanges: false,
        syntaxHighlightDeletions: false,
        diffConfig: DIFF,
      });

/** Changes only what differs, so that the cursor and the scroll offset stay. */
function replaceText(view: EditorView, text: string): void {
  const next = text.replace(/\r\n?/g, "\n");
  const changes = diff(view.state.doc.toString(), next, DIFF).map(({ fromA, toA, fromB, toB }) => ({
    from: fromA,
    to: toA,
    insert: next.slice(fromB, toB),
  }));
  if (changes.length > 0)
    view.dispatch({ changes, annotations: [Transaction.remote.of(true), isolateHistory.of("full")] });
}

/** Scrolls only the editor, and only when the line is out of sight, so that nothing jumps. */
function bringIntoSight(view: EditorView, line: number, passes = 3): void {
  const box = view.scrollDOM;
  view.requestMeasure({
    key: bringIntoSight,
    read() {
      const { top, bottom } = view.lineBlockAt(offsetOf(view.state.doc, line, 1));
      const isInSight = top >= box.scrollTop && bottom <= box.scrollTop + box.clientHeight - view.defaultLineHeight;
      return isInSight ? null : top - box.clientHeight / 3;
    },
    write(top) {
      if (top === null) return;
      box.scrollTop = top;
      // The heights of lines that have not been drawn are guesses.
      if (passes > 1) requestAnimationFrame(() => bringIntoSight(view, line, passes - 1));
    },
  });
}

export function createCodeView(host: HTMLElement, options: Options): CodeView {
  const { id, label, isEditable, text } = options;
  const changes = new Compartment();
  const marked = new Compartment();
  const extensions = [
    isEditable ? editing(options) : reading,
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    EditorView.lineWrapping,
    lineNumbers(),
    highlightSpecialChars(),
    language,
    search({ top: true }),
    keymap.of(searchKeymap),
    theme,
    marks,
    changes.of([]),
    marked.of([]),
  ];
  const earlier = isEditable ? closed.get(id) : undefined;
  // Only in a shadow root does CodeMirror do without a <style> element, which the security policy forbids.
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  const view = new EditorView({
    root,
    parent: root,
    scrollTo: earlier?.scroll,
    state: earlier
      ? EditorState.fromJSON(earlier.state, { extensions }, keptFields)
      : EditorState.create({ doc: text, extensions }),
  });
  let before: Partial<Shown> = {};

  function show(now: Shown): void {
    const { text, problems, original, markedLine, follows, goTo } = now;
    if (text !== before.text) replaceText(view, text);
    if (JSON.stringify(problems) !== JSON.stringify(before.problems) || messagesIn(view.state) < problems.length)
      view.dispatch({ effects: setProblems.of(problems) });
    if (original !== before.original) {
      // The merge view keeps its first original for as long as it is configured.
      view.dispatch({ effects: changes.reconfigure([]) });
      view.dispatch({ effects: changes.reconfigure(changesSince(original)) });
    }
    if (markedLine !== before.markedLine) view.dispatch({ effects: marked.reconfigure(lineMark(markedLine)) });
    if (follows && markedLine && (markedLine !== before.markedLine || !before.follows))
      bringIntoSight(view, markedLine);
    if (goTo && !followed.has(goTo)) {
      followed.add(goTo);
      const anchor = offsetOf(view.state.doc, goTo.line, goTo.column);
      view.dispatch({ selection: { anchor } });
      view.focus();
      bringIntoSight(view, goTo.line);
      scrollToElement(host, "nearest");
    }
    before = now;
  }

  function destroy(): void {
    if (isEditable) closed.set(id, { state: view.state.toJSON(keptFields), scroll: view.scrollSnapshot() });
    view.destroy();
  }

  return { show, destroy };
}
