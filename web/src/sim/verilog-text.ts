// The little that must be known of a Verilog text before it is compiled.

const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"/g;
const DECLARATION = /\b(module|package)\s+(?:(?:automatic|static)\s+)?([A-Za-z_][\w$]*)/g;

/** Comments and strings become spaces, so that everything else keeps its place. */
export const withoutComments = (text: string): string =>
  text.replace(COMMENT_OR_STRING, (found) => found.replace(/[^\n]/g, " "));

/** The modules and packages that a text declares. */
export const declarationsIn = (text: string): { kind: string; name: string }[] =>
  [...withoutComments(text).matchAll(DECLARATION)].map(([, kind = "", name = ""]) => ({ kind, name }));

export const modulesIn = (text: string): string[] =>
  declarationsIn(text).flatMap(({ kind, name }) => (kind === "module" ? name : []));

/** A header is compiled only where it is included. */
export const isHeader = (fileName: string): boolean => /\.s?vh$/i.test(fileName);
