// What is drawn over the text: problems, the marked line, and the indentation of wrapped lines.
import { type EditorState, type Extension, type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

export interface Problem {
  readonly line: number;
  readonly column: number;
  readonly severity: "error" | "warning";
  readonly message: string;
}

/** The nearest place that the text has, since it may have changed. */
export function offsetOf(text: Text, line: number, column: number): number {
  const { from, to } = text.line(Math.max(1, Math.min(line, text.lines)));
  return Math.min(from + Math.max(column, 1) - 1, to);
}

/** Stands under its line, since a touch screen cannot hover. */
class Message extends WidgetType {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super();
    this.problem = problem;
  }

  override toDOM(): HTMLElement {
    const { severity, message } = this.problem;
    const box = document.createElement("div");
    const kind = document.createElement("b");
    box.className = "cm-problem";
    box.dataset.severity = severity;
    kind.textContent = severity === "error" ? "Error: " : "Warning: ";
    box.append(kind, message);
    return box;
  }
}

function problemMarks(text: Text, problem: Problem): Range<Decoration>[] {
  const from = offsetOf(text, problem.line, problem.column);
  const end = text.lineAt(from).to;
  const word = /^([\w$']+|\S)/.exec(text.sliceString(from, end))?.[0];
  const underline = Decoration.mark({ attributes: { "data-severity": problem.severity } });
  // It is tied to the next line. Tied to the end of its own, it makes CodeMirror drop the line break when one types there.
  const isLast = end === text.length;
  const widget = Decoration.widget({ widget: new Message(problem), block: true, side: isLast ? 1 : -1 });
  const message = widget.range(isLast ? end : end + 1);
  return word ? [underline.range(from, from + word.length), message] : [message];
}

export const setProblems = StateEffect.define<readonly Problem[]>();

const problems = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const given = effects.find((effect) => effect.is(setProblems))?.value as Problem[] | undefined;
    if (given)
      return Decoration.set(
        given.flatMap((problem) => problemMarks(newDoc, problem)),
        true,
      );
    // A message whose line has been joined to the next would otherwise cut that line in two.
    const isInPlace = (from: number, to: number, { spec }: Decoration): boolean =>
      from < to || from === (spec.side > 0 ? newDoc.length : newDoc.lineAt(from).from);
    return marks.map(changes).update({ filter: isInPlace });
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** An edit takes away the message of a line that it replaces. */
export function messagesIn(state: EditorState): number {
  let messages = 0;
  for (const each = state.field(problems).iter(); each.value; each.next()) if (each.value.spec.widget) messages++;
  return messages;
}

export const lineMark = (line: number | undefined): Extension =>
  EditorView.decorations.compute(["doc"], ({ doc }) =>
    line && line <= doc.lines
      ? Decoration.set(Decoration.line({ attributes: { "aria-current": "true" } }).range(doc.line(line).from))
      : Decoration.none,
  );

const LONGEST_HANG = 12;

const hangingIndent = EditorView.decorations.of(({ viewport, state: { doc } }) => {
  const lines: Range<Decoration>[] = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const hang = Math.min(text.search(/[^ ]|$/) + 2, LONGEST_HANG);
    // Tab stops would move with the indentation.
    if (!text.includes("\t")) lines.push(Decoration.line({ attributes: { style: `--hang: ${hang}ch` } }).range(from));
  }
  return Decoration.set(lines);
});

export const marks: Extension = [problems, hangingIndent];
