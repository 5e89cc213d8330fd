import { join } from 'node:path'
import * as v from 'valibot'
import { readJsonLines } from '../../src/cli/json-lines.ts'
import { InputError } from '../../src/domain/errors.ts'
import { MASK, redactMapped } from '../../src/domain/redaction.ts'

/** All are model-labelled. `development` was written before the rules, and the rules have been fitted to all three. */
export const MASKING_SETS = ['development', 'second', 'third']

/** In `text`, each secret stands between « and ». A row without them is ordinary text. */
const ROW = v.object({ kind: v.string(), text: v.string() })
export type MaskingRow = v.InferOutput<typeof ROW>

export interface MaskingScore {
  secrets: MaskingRow[]
  ordinary: MaskingRow[]
  /** Rows in which a letter or a digit of a secret stayed visible. */
  missed: MaskingRow[]
  /** Ordinary rows in which anything was masked. */
  wronglyMasked: MaskingRow[]
}

export function withoutMarks({ text }: MaskingRow): string {
  return text.replace(/[«»]/g, '')
}

function isCaught(row: MaskingRow): boolean {
  const redaction = redactMapped(withoutMarks(row))
  let offset = 0
  let inSecret = false
  for (const character of row.text) {
    if (character === '«' || character === '»') {
      inSecret = character === '«'
      continue
    }
    const { start, end } = redaction.map({ start: offset, end: offset + character.length })
    if (inSecret && /[\p{L}\d]/u.test(character) && redaction.text.slice(start, end) !== MASK) return false
    offset += character.length
  }
  return true
}

export async function readMaskingSet(name: string): Promise<MaskingRow[]> {
  const file = join(import.meta.dirname, `${name}.jsonl`)
  const { rows, problems } = await readJsonLines(file, ROW)
  if (problems.length > 0) throw new InputError(`${file} has bad rows:\n${problems.join('\n')}`)
  return rows
}

export function scoreMasking(rows: MaskingRow[]): MaskingScore {
  const secrets = rows.filter(({ text }) => text.includes('«'))
  const ordinary = rows.filter(({ text }) => !text.includes('«'))
  return {
    secrets,
    ordinary,
    missed: secrets.filter((row) => !isCaught(row)),
    wronglyMasked: ordinary.filter(({ text }) => redactMapped(text).text !== text),
  }
}

/** Gives one line of figures for each set, followed by the rows that it gets wrong. */
export async function maskingReport(): Promise<string> {
  const lines: string[] = []
  for (const name of MASKING_SETS) {
    const { secrets, ordinary, missed, wronglyMasked } = scoreMasking(await readMaskingSet(name))
    const caught = `${secrets.length - missed.length}/${secrets.length}`
    lines.push(
      `masking, ${name} set: secrets caught ${caught}, ordinary text masked ${wronglyMasked.length}/${ordinary.length}`,
      ...missed.map(({ text }) => `missed ${JSON.stringify(text)}`),
      ...wronglyMasked.map(({ text }) => `masked ${JSON.stringify(text)}`),
    )
  }
  return lines.join('\n')
}
