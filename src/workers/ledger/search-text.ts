import { localizeCause } from '../../domain/causes.ts'
import type { Localized } from '../../domain/language.ts'
import { REASONS, whyOf } from '../../domain/reasons.ts'
import { destinationsOf, isOutward, isRisk } from '../../domain/risk.ts'
import { ROW_BADGES, verdictLabel } from '../../domain/row-labels.ts'
import type { Row } from '../../domain/row.ts'

/** Text with more words than this was pasted, and is looked for as one phrase. SQLite limits a condition's depth. */
const MAX_WORDS = 100

/** Text is compared as bytes, so that a NUL is text like any other. Case is folded here, as SQLite folds only ASCII. */
export const searchable = (text: string): Uint8Array => Buffer.from(text.toLowerCase())

/** A phrase in quotes of any usual kind, or else a word. A quote inside a word, as in `it's`, is text. */
const PHRASE_OR_WORD = /(?:"([^"]+)"|'([^']+)'|`([^`]+)`|[“”]([^“”]+)[“”]|‘([^’]+)’|「([^」]+)」)(?!\S)|(\S+)/g

/** Splits a search into the words and phrases that a row must all contain. A full-width space separates words too. */
export function searchWordsOf(search: string): string[] {
  // Only one group matches, and the others join as nothing.
  const words = [...new Set([...search.matchAll(PHRASE_OR_WORD)].map((groups) => groups.slice(1).join('')))]
  return words.length > MAX_WORDS ? [search.trim()] : words
}

/** Joins the texts that differ from row to row. */
export function ownTextOf(row: Row): string {
  const { toolName, argsText, reason, filePath, aiReason, aiError, askRule, denyRule, note, branch, fault } = row
  const paths = row.files?.map(({ path }) => path) ?? [filePath]
  const grants = row.grants?.map(({ scope }) => scope) ?? []
  const places = [...destinationsOf(row.findings), row.subagent?.label]
  const rules = [askRule, denyRule?.pattern, denyRule?.reason, ...grants]
  const causes = [aiError, fault].flatMap((cause) => (cause ? [...new Set(Object.values(localizeCause(cause)))] : []))
  return [toolName, argsText, reason, ...paths, aiReason, ...causes, ...rules, note, branch, ...places].join('\n')
}

/** Joins the fixed texts that a row shows, in both languages. */
export function labelsOf(row: Row): string {
  const labels: Localized[] = [verdictLabel(row), ...row.findings.map(({ message }) => message)]
  // The AI's own reason, where there is one, is shown in place of this sentence.
  if (!row.aiReason) labels.push(REASONS[whyOf(row)].sentence)
  if (row.findings.some(isRisk)) labels.push(ROW_BADGES.risky)
  if (row.findings.some(isOutward)) labels.push(ROW_BADGES.outward)
  if (row.riskLevel === 'high') labels.push(ROW_BADGES.hardRisk)
  if (row.fault) labels.push(ROW_BADGES.fault)
  return [row.riskRule, ...labels.flatMap(({ en, zh }) => [en, zh])].join('\n')
}
