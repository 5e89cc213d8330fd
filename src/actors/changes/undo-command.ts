import type { Checkpoint, CheckpointsReply, CheckpointsRequest, PlannedFile } from '../../domain/checkpoints.ts'
import type { RevertRefused, RevertReply, RevertRequest } from '../../domain/checkpoints.ts'
import { callsIn } from '../../domain/checkpoints.ts'
import type { Localized } from '../../domain/language.ts'
import { ACTION_TEXTS, caveatsOf, LEFT_OUT_TEXTS, REASONS, whySkipped } from '../../domain/undo-texts.ts'

const SHOWN_FILES = 20

export interface CommandAnswer {
  ok: boolean
  lines: Localized[]
}

interface Undoer {
  checkpoints(request: CheckpointsRequest): Promise<CheckpointsReply>
  revert(request: RevertRequest, turn?: number): Promise<RevertReply>
}

const NOTHING: Localized = { en: 'This session has no change to undo.', zh: '这个会话没有可撤销的改动。' }
const OUTDATED: Localized = {
  en: 'Nothing was changed: that code is not for the last change as it stands now. Run /review undo to see it again.',
  zh: '没有做任何改动：这个确认码与当前最近的改动不符。请重新运行 /review undo 查看。',
}

/** A command or a file's name may hold line breaks, which would read as lines of ours. */
const oneLine = (text: string): string => text.replace(/\p{Cc}+/gu, ' ')

function withRest(lines: Localized[]): Localized[] {
  const rest = lines.length - SHOWN_FILES
  return rest > 0 ? [...lines.slice(0, SHOWN_FILES), { en: `  and ${rest} more`, zh: `  另有 ${rest} 个` }] : lines
}

function fileLines(files: PlannedFile[]): Localized[] {
  return withRest(
    files.map(({ action, name }) => {
      const { en, zh } = ACTION_TEXTS[action]
      return { en: `  ${en}: ${oneLine(name)}`, zh: `  ${zh}：${oneLine(name)}` }
    }),
  )
}

function leftOutLines({ leftOut }: Checkpoint): Localized[] {
  return withRest(
    leftOut.map(({ name, reason }) => {
      const { en, zh } = LEFT_OUT_TEXTS[reason]
      return { en: `  Stays as it is: ${oneLine(name)} ${en}`, zh: `  保持不变：${oneLine(name)} ${zh}` }
    }),
  )
}

function skippedLines(files: PlannedFile[]): Localized[] {
  return withRest(
    files.map((file) => {
      const { en, zh } = whySkipped(file)
      return { en: `  Stays as it is: ${oneLine(file.name)}. ${en}`, zh: `  保持不变：${oneLine(file.name)}。${zh}` }
    }),
  )
}

function refusalLines({ reason, message, files = [] }: RevertRefused): Localized[] {
  const { en, zh } = REASONS[reason]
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
export async function undoLast(changes: Undoer, session: string, code?: string, turn?: number): Promise<CommandAnswer> {
  const { turns } = await changes.checkpoints({ session })
  const change = callsIn(turns).findLast(({ openCount }) => openCount > 0)
  if (!change) return { ok: !code, lines: [NOTHING] }

  const what = `${change.toolName} ${oneLine(change.summary)}`
  const reply = await changes.revert(
    { session, id: change.id, include: [], dryRun: !code, planId: code || undefined },
    turn,
  )
  const heading = { en: `The last change: ${what}`, zh: `最近的改动：${what}` }
  if (!reply.ok) {
    return { ok: false, lines: reply.reason === 'outdated' ? [OUTDATED] : [heading, ...refusalLines(reply)] }
  }
  const details = [
    ...fileLines(reply.files),
    ...skippedLines(reply.skipped),
    ...leftOutLines(change),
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
