/** Padded, so that it reads as well in a terminal as on a page. */
export function markdownTable(heads: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = heads.map((head, i) => Math.max(head.length, ...rows.map((row) => row[i]?.length ?? 0)));
  // Padding the last column too would make every line as long as the longest.
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell, i) => (i < heads.length - 1 ? cell.padEnd(widths[i] ?? 0) : cell)).join(" | ")} |`;
  const rule = heads.map((head, i) => "-".repeat(i < heads.length - 1 ? (widths[i] ?? 0) : head.length));
  return [heads, rule, ...rows].map(line).join("\n");
}
