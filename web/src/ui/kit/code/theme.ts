// CodeMirror in the site's colours. They are custom properties, which follow the theme into the shadow root.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const wash = (colour: string, percent: number): string =>
  `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;

const control = {
  height: "var(--control)",
  boxSizing: "border-box",
  padding: "0 0.45rem",
  border: "1px solid var(--edge)",
  borderRadius: "0.35rem",
  background: "var(--panel)",
  color: "inherit",
  font: "inherit",
};

const look = EditorView.theme({
  "&": { flex: "1 1 auto", minHeight: "0", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { flex: "1 1 auto", overflow: "auto", fontFamily: "var(--mono)", lineHeight: "1.55" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-lineWrapping[contenteditable=false]": { whiteSpace: "pre-wrap" },
  // A long line wraps to the right of its own indentation.
  ".cm-line": { paddingLeft: "calc(6px + var(--hang, 0px))", textIndent: "calc(-1 * var(--hang, 0px))" },
  ".cm-gutters": { border: "none", background: "var(--panel)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.6em", fontSize: "0.85em", lineHeight: "calc(1.55 / 0.85)" },
  ".cm-line[aria-current]": { background: "var(--accent-wash)", boxShadow: "inset 4px 0 var(--accent)" },
  "&.cm-focused .cm-matchingBracket": { background: wash("accent", 22) },
  ".cm-specialChar": { color: "var(--bad)" },

  "[data-severity=error]": { "--tone": "var(--bad)" },
  "[data-severity=warning]": { "--tone": "light-dark(#855a00, #e6c15a)" },
  "span[data-severity]": { textDecoration: "underline wavy var(--tone)", textDecorationSkipInk: "none" },
  ".cm-problem": {
    padding: "0.15em 0.6em",
    borderLeft: "4px solid var(--tone)",
    background: "color-mix(in srgb, var(--tone) 10%, var(--panel))",
    fontFamily: "var(--sans)",
    whiteSpace: "pre-wrap",
  },
  ".cm-problem b": { color: "var(--tone)", fontWeight: "600" },

  "&.cm-merge-b .cm-changedLine:not([aria-current])": { background: wash("good", 12) },
  ".cm-deletedChunk": { background: wash("bad", 9), color: "var(--muted)" },
  ".cm-deletedChunk .cm-deletedLine del": { textDecoration: `line-through ${wash("bad", 60)}` },
  "&.cm-merge-b .cm-changedLineGutter": { background: "var(--good)" },
  "&.cm-merge-b .cm-deletedLineGutter": { background: "var(--bad)" },

  ".cm-panels": { background: "var(--sunken)", color: "var(--ink)", fontSize: "var(--small)" },
  ".cm-panels.cm-panels-top": { borderBottom: "1px solid var(--rule)" },
  ".cm-textfield, .cm-button, .cm-button:active": control,
  ".cm-panel.cm-search label": { fontSize: "inherit" },
  ".cm-panel.cm-search [name=close]": { padding: "0 0.4rem", color: "inherit", fontSize: "1.25rem" },
  // It would make several cursors.
  ".cm-button[name=select]": { display: "none" },
  ".cm-searchMatch": { background: wash("accent", 22) },
  ".cm-searchMatch-selected": { outline: "2px solid var(--accent)" },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: [tags.number, tags.string], color: "var(--good)" },
]);

export const theme: Extension = [look, syntaxHighlighting(colours)];
