/** What a terminal would obey, or what would break or reorder a line, rather than show. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu
const SHORT: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }

const escaped = (char: string): string => SHORT[char] ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`

/** Anyone's text as one harmless line. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, escaped)

/** The same, with line breaks and tabs kept. JSON keeps its meaning, since the escapes are JSON's own. */
export const printableLines = (text: string): string => text.replace(/[^\r\n\t]+|\r(?!\n)/g, printable)

/** One line for each row, with the cells under those of the first. */
export function inColumns(rows: string[][]): string[] {
  const widths = rows[0]?.map((_, n) => Math.max(...rows.map((cells) => cells[n]?.length ?? 0)))
  return rows.map((cells) =>
    cells
      .map((cell, n) => cell.padEnd(widths?.[n] ?? 0))
      .join('  ')
      .trimEnd(),
  )
}
