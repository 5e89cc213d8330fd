import { callsIn } from '../../domain/checkpoints/changes.ts'
import type { PlannedFile, RevertRefused } from '../../domain/checkpoints/revert.ts'
import type { Language, Localized } from '../../domain/language.ts'
import { ACTION_TEXTS, caveatsOf, LEFT_OUT_TEXTS, REFUSAL_TEXTS, whyFileStays } from '../../domain/checkpoints/texts.ts'
import type { Checkpoints } from './checkpoints.ts'

const SHOWN_FILES = 20

export interface CommandAnswer {
  ok: boolean
  lines: Localized[]
}

const NOTHING: Localized = { en: 'This session has no change to undo.', zh: '这个会话没有可撤销的改动。' }
const OUTDATED: Localized = {
  en: 'Nothing was changed: that code is not for the last change as it stands now. Run /review undo to see it again.',
  zh: '没有做任何改动：这个确认码与当前最近的改动不符。请重新运行 /review undo 查看。',
}

/** A command or a file's name may hold line breaks, which would read as lines of ours. */
const oneLine = (text: string): string => text.replace(/\p{Cc}+/gu, ' ')

function listLines<Item>(items: Item[], lineOf: (item: Item, language: Language) => string): Localized[] {
  const lines = items
    .slice(0, SHOWN_FILES)
    .map((item) => ({ en: `  ${lineOf(item, 'en')}`, zh: `  ${lineOf(item, 'zh')}` }))
  const rest = items.length - SHOWN_FILES
  return rest > 0 ? [...lines, { en: `  and ${rest} more`, zh: `  另有 ${rest} 个` }] : lines
}

const COLON: Localized = { en: ': ', zh: '：' }
const FULL_STOP: Localized = { en: '. ', zh: '。' }
const STAYS: Localized = { en: 'Stays as it is: ', zh: '保持不变：' }

const fileLines = (files: PlannedFile[]): Localized[] =>
  listLines(files, ({ action, name }, language) => ACTION_TEXTS[action][language] + COLON[language] + oneLine(name))

function refusalLines({ reason, message, files = [] }: RevertRefused): Localized[] {
  const { en, zh } = REFUSAL_TEXTS[reason]
  const detail = message ? ` (${oneLine(message)})` : ''
  return [
    {
      en: `It cannot be undone, and nothing was changed. ${en}${detail}`,
      zh: `无法撤销，没有做任何改动。${zh}${detail}`,
    },
    ...fileLines(files.filter(({ action }) => action === 'blocked')),
  ]
}

/** `/review undo` shows the last change with a code. With that code it takes back exactly what was shown. */
export async function undoLast(
  checkpoints: Checkpoints,
  session: string,
  code?: string,
  turn?: number,
): Promise<CommandAnswer> {
  const { turns } = await checkpoints.list({ session })
  const change = callsIn(turns).findLast(({ openCount }) => openCount > 0)
  if (!change) return { ok: !code, lines: [NOTHING] }

  const what = `${change.toolName} ${oneLine(change.summary)}`
  const reply = await checkpoints.revert(
    { session, id: change.id, include: [], dryRun: !code, planId: code || undefined },
    turn,
  )
  const heading = { en: `The last change: ${what}`, zh: `最近的改动：${what}` }
  if (!reply.ok) {
    return { ok: false, lines: reply.reason === 'outdated' ? [OUTDATED] : [heading, ...refusalLines(reply)] }
  }
  const details = [
    ...fileLines(reply.files),
    ...listLines(
      reply.skipped,
      (file, language) => STAYS[language] + oneLine(file.name) + FULL_STOP[language] + whyFileStays(file)[language],
    ),
    ...listLines(
      change.leftOut,
      ({ name, reason }, language) => `${STAYS[language]}${oneLine(name)} ${LEFT_OUT_TEXTS[reason][language]}`,
    ),
    ...caveatsOf(change),
  ]
  if (!code) {
    const command = `/review undo ${reply.planId}`
    const confirm = {
      en: `Nothing has changed yet. To undo it: ${command}`,
      zh: `目前还没有改动。确认撤销请运行：${command}`,
    }
    return { ok: true, lines: [heading, ...details, confirm] }
  }
  const warning = reply.warning ? [{ en: `Warning: ${reply.warning}`, zh: `警告：${reply.warning}` }] : []
  return { ok: true, lines: [{ en: `Undone: ${what}`, zh: `已撤销：${what}` }, ...details, ...warning] }
}
