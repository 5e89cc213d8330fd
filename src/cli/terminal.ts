import { clearLine, cursorTo } from 'node:readline'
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

/** Shows one line of progress on standard error, in place of the last. A pipe or a file gets none. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY) return
  cursorTo(process.stderr, 0)
  clearLine(process.stderr, 0)
  process.stderr.write(text)
}

export function clearProgress(): void {
  showProgress('')
}
