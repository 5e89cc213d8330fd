import type { Change } from '../../domain/checkpoints/changes.ts'
import { doneInGitTexts } from '../../domain/checkpoints/git-lines.ts'
import type { Language, Localized } from '../../domain/language.ts'
import { printable } from '../../domain/printable.ts'
import { refusalCausesOf } from '../../domain/answer-text.ts'
import type { Decider, Row } from '../../domain/row.ts'
import { caveatsOf, LEFT_OUT_TEXTS } from '../../domain/checkpoints/texts.ts'
import { goesTo } from '../../domain/guard.ts'
import { destinationsOf } from '../../domain/risk.ts'

/** A long run must not bury its own answer in the log. The ledger and the list of changes have the rest. */
export const LISTED_CALLS = 20
const LISTED_FILES = 5

/** How many approvals ended one way, with the rows of the first `LISTED_CALLS`. */
export interface RowTally {
  count: number
  rows: Row[]
}

export interface SessionChanges {
  /** Oldest first. */
  calls: Change[]
  /** The commands to type, for listing the changes and for taking them all back. */
  listCommand: string
  undoCommand: string
}

interface RunSummary {
  passed: RowTally
  /** The calls that passed with an outward effect. They are not among `passed`. */
  outward: RowTally
  refused: RowTally
  /** One for each session that changed files. */
  changes: SessionChanges[]
}

const TEXTS = {
  title: { en: 'dsh-review-hub: summary of this run', zh: 'dsh-review-hub：本次运行摘要' },
  passed: { en: 'Passed: ', zh: '已放行：' },
  outward: { en: 'Left the machine: ', zh: '发往本机之外：' },
  refused: { en: 'Refused: ', zh: '已拒绝：' },
  changed: { en: 'Calls that changed files: ', zh: '改动了文件的调用：' },
  list: { en: 'To see the changes: ', zh: '查看改动：' },
  undo: { en: 'To undo them all:   ', zh: '全部撤销：' },
  notSaved: { en: 'not saved: ', zh: '未保存：' },
  created: { en: 'created', zh: '新建' },
  modified: { en: 'modified', zh: '修改' },
  deleted: { en: 'deleted', zh: '删除' },
} satisfies Record<string, Localized>

const PASSED_BY: Partial<Record<Decider, Localized>> = {
  ai: { en: 'by the AI', zh: 'AI 放行' },
  memory: { en: 'by memory', zh: '记忆放行' },
  grant: { en: 'by a grant', zh: '授权放行' },
  human: { en: 'by a person', zh: '真人批准' },
}
const BY_ANOTHER_PLUGIN: Localized = { en: 'by another plugin', zh: '其他插件放行' }

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`)

/** Says how many of `count` items were left unlisted, if any were. */
function moreLine(count: number, listed: number, language: Language): string[] {
  const more = count - listed
  return more > 0 ? [{ en: `… and ${more} more`, zh: `……另有 ${more} 项` }[language]] : []
}

function passedLines({ toolName, argsSummary, decidedBy }: Row, language: Language): string[] {
  return [`${toolName}: ${argsSummary}  (${(PASSED_BY[decidedBy] ?? BY_ANOTHER_PLUGIN)[language]})`]
}

function outwardLines(row: Row, language: Language): string[] {
  const places = destinationsOf(row.findings)
  return [...passedLines(row, language), ...indented(places.length > 0 ? [goesTo(places)[language]] : [])]
}

function refusedLines(row: Row, language: Language): string[] {
  const { toolName, argsSummary, denyRule } = row
  const rule = denyRule && `(${[denyRule.pattern, denyRule.reason].filter(Boolean).join(': ')})`
  const causes = [...refusalCausesOf(row, language), rule]
  return [`${toolName}: ${argsSummary}`, ...indented([causes.filter(Boolean).join(' ')])]
}

function changeLines(change: Change, language: Language): string[] {
  const files = change.files.slice(0, LISTED_FILES)
  const leftOut = change.leftOut.slice(0, LISTED_FILES)
  return [
    `${change.toolName}: ${change.summary}`,
    ...indented([
      ...files.map(({ status, name }) => `${TEXTS[status][language]} ${name}`),
      ...moreLine(change.fileCount, files.length, language),
      ...doneInGitTexts(change.repositories).map((text) => `git: ${text[language]}`),
      ...leftOut.map(({ name, reason }) => `${TEXTS.notSaved[language]}${name} ${LEFT_OUT_TEXTS[reason][language]}`),
      ...moreLine(change.leftOutCount, leftOut.length, language),
      ...caveatsOf(change).map((caveat) => caveat[language]),
    ]),
  ]
}

/** The lines to print, with the agent's texts made harmless for a terminal. There are none if nothing happened. */
export function summaryLines({ passed, outward, refused, changes }: RunSummary, language: Language): string[] {
  function section<Item>(
    title: Localized,
    count: number,
    items: Item[],
    linesOf: (item: Item, language: Language) => string[],
  ): string[] {
    if (count === 0) return []
    const listed = items.slice(0, LISTED_CALLS)
    const lines = [...listed.flatMap((item) => linesOf(item, language)), ...moreLine(count, listed.length, language)]
    return [`${title[language]}${count}`, ...indented(lines)]
  }
  const lines = [
    ...section(TEXTS.passed, passed.count, passed.rows, passedLines),
    ...section(TEXTS.outward, outward.count, outward.rows, outwardLines),
    ...section(TEXTS.refused, refused.count, refused.rows, refusedLines),
    ...changes.flatMap(({ calls, listCommand, undoCommand }) => [
      ...section(TEXTS.changed, calls.length, calls, changeLines),
      TEXTS.list[language] + listCommand,
      TEXTS.undo[language] + undoCommand,
    ]),
  ]
  return lines.length > 0 ? [TEXTS.title[language], ...indented(lines)].map(printable) : []
}
