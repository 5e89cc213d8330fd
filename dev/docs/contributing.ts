import { readFileSync } from 'node:fs'
import { type Layer, LAYERS } from '../layers.ts'
import { replaceTable, tableOf } from './markdown.ts'

function layerRow({ folder, holds, mayImport }: Layer): string[] {
  return [`\`${folder}\``, holds, mayImport.map((other) => other.replace('src/', '')).join(', ') || 'nothing of ours']
}

/** The page is written by hand, except for its table of layers. */
export function contributingPage(path: string): string {
  return replaceTable(
    readFileSync(path, 'utf8'),
    'layers',
    tableOf(['folder', 'holds', 'may import'], LAYERS.map(layerRow)),
  )
}
