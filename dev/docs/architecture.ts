import { readFileSync } from 'node:fs'
import { mermaidOf } from '../../src/cli/machine.ts'
import { approvalChart } from '../../src/machines/chart.ts'
import { type Layer, LAYERS } from '../layers.ts'
import { replaceTable, tableOf } from './markdown.ts'

function layerRow({ folder, holds, mayImport }: Layer): string[] {
  return [`\`${folder}\``, holds, mayImport.map((other) => other.replace('src/', '')).join(', ') || 'nothing of ours']
}

/** The page is written by hand, except for its table of layers and its chart. */
export function architecturePage(path: string): string {
  const layers = tableOf(['folder', 'holds', 'may import'], LAYERS.map(layerRow))
  const page = replaceTable(readFileSync(path, 'utf8'), 'layers', layers)
  return page.replace(/(?<=```mermaid\n)[^`]*/, `${mermaidOf(approvalChart())}\n`)
}
