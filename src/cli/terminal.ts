/** Lays rows of cells out as lines of aligned columns. */
export function inColumns(rows: string[][]): string[] {
  const widths = rows[0]?.map((_, n) => Math.max(...rows.map((cells) => cells[n]?.length ?? 0)))
  return rows.map((cells) =>
    cells
      .map((cell, n) => cell.padEnd(widths?.[n] ?? 0))
      .join('  ')
      .trimEnd(),
  )
}
