import { readFileSync } from 'node:fs'
import { mermaidOf } from '../../src/cli/machine.ts'
import { approvalChart } from '../../src/machines/chart.ts'

/** The page is written by hand, but for its chart. */
export function architecturePage(path: string): string {
  return readFileSync(path, 'utf8').replace(/(?<=```mermaid\n)[^`]*/, `${mermaidOf(approvalChart())}\n`)
}
