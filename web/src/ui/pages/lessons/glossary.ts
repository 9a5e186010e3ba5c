import entries from "../../../../../content/glossary.json" with { type: "json" };

/** Text between $ signs is mathematics. */
export const glossary: Readonly<Record<string, string>> = entries;

/** The entry for a word as it stands in a sentence: in any letter case, and perhaps in the plural. */
export function termFor(word: string): string {
  const plain = word.toLowerCase().replace(/\s+/g, " ");
  const term = Object.keys(glossary).find((each) => ["", "s"].some((end) => each.toLowerCase() + end === plain));
  if (!term) throw new RangeError(`The glossary has no “${word}”.`);
  return term;
}
