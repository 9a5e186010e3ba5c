// Finds lines of SystemVerilog by name, whatever their layout.

const MARKER = /\s*\/\/ @(\w+)\s*$/;

/** The labels of a case arm, the label of a block, or the name of a module. */
const OWN_NAMES = /^\s*(\w+(?:\s*,\s*\w+)*)\s*:|\bbegin\s*:\s*(\w+)|^\s*module\s+(\w+)/;

function ownNames(line: string): string[] {
  const [, labels, block, module] = OWN_NAMES.exec(line) ?? [];
  return (labels ?? block ?? module)?.split(/\s*,\s*/) ?? [];
}

/** The indices of the lines that end in the marker `// @name` or, if none does, that have this name of their own. */
export function linesNamed(lines: readonly string[], name: string): number[] {
  const where = (has: (line: string) => boolean): number[] => lines.flatMap((line, i) => (has(line) ? i : []));
  const marked = where((line) => MARKER.exec(line)?.[1] === name);
  return marked.length > 0 ? marked : where((line) => ownNames(line).includes(name));
}

export const withoutMarker = (line: string): string => line.replace(MARKER, "");
