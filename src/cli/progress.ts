import { clearLine, cursorTo } from 'node:readline'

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
