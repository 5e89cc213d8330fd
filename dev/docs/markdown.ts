export function tableOf(columns: string[], rows: string[][]): string {
  return [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

/** Replaces the table that follows the comment with this name, in a page that is otherwise written by hand. */
export function replaceTable(page: string, name: string, table: string): string {
  return page.replace(new RegExp(`(?<=<!-- ${name}:.*-->\\n\\n)(?:\\|.*\\n)*`), () => `${table}\n`)
}
