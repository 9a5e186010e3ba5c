type Cell = string | number;

function cellText(cell: Cell): string {
  // A spreadsheet would run text that starts like a formula.
  const text = typeof cell === "string" && /^[=+\-@\t\r]/.test(cell) ? `'${cell}` : `${cell}`;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function tableCsv(rows: readonly Readonly<Record<string, Cell>>[]): string {
  return [Object.keys(rows[0] ?? {}), ...rows.map(Object.values)]
    .map((cells) => `${cells.map(cellText).join(",")}\n`)
    .join("");
}
