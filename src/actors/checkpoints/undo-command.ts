import { callsIn, type Change, withMovesOnce } from '../../domain/checkpoints/changes.ts'
import { conflictInFileText } from '../../domain/checkpoints/conflicts.ts'
import { blockingObstacleOf, type PlannedRepository } from '../../domain/checkpoints/git.ts'
import { plainRepositoryLines } from '../../domain/checkpoints/git-texts.ts'
import { packagesStayText } from '../../domain/checkpoints/manifests.ts'
import {
  canGoOnWithFilesAlone,
  type PlannedFile,
  type RevertDone,
  type RevertRefused,
} from '../../domain/checkpoints/revert.ts'
import type { Language, Localized } from '../../domain/language.ts'
import {
  actionTextOf,
  caveatsOf,
  countsAsNoText,
  LEFT_OUT_TEXTS,
  nameWithMove,
  whyFileStays,
  whyRefused,
} from '../../domain/checkpoints/texts.ts'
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

const WAY_ON: Localized = {
  en: 'Under Approvals › Changes you can take back the clean parts, and ask the agent for the rest.',
  zh: '可以在“审批 › 改动”里撤销没有冲突的部分，其余的交给智能体。',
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
  listLines(
    withMovesOnce(files),
    (file, language) => actionTextOf(file)[language] + COLON[language] + oneLine(nameWithMove(file)),
  )

function repositoryLines(repositories: PlannedRepository[] = []): Localized[] {
  const linesIn = (language: Language): string[] => plainRepositoryLines(repositories, language).map(oneLine)
  const zh = linesIn('zh')
  return linesIn('en').map((en, n) => ({ en: `  ${en}`, zh: `  ${zh[n] ?? ''}` }))
}

function refusalLines(reply: RevertRefused): Localized[] {
  const { files = [], repositories, conflicts = [] } = reply
  // A repository's own lines give its obstacle.
  const { en, zh } = blockingObstacleOf(repositories) ? { en: '', zh: '' } : whyRefused(reply)
  return [
    {
      en: `It cannot be undone, and nothing was changed. ${oneLine(en)}`.trim(),
      zh: `无法撤销，没有做任何改动。${oneLine(zh)}`,
    },
    ...repositoryLines(repositories),
    ...fileLines(files.filter(({ action }) => action === 'blocked')),
    ...listLines(conflicts, (one, language) => oneLine(conflictInFileText(one)[language])),
    ...(files.some(({ action }) => action === 'blocked') ? [WAY_ON] : []),
  ]
}

function detailLines(reply: RevertDone, change: Change): Localized[] {
  const { en, zh } = packagesStayText(reply.manifests, false)
  return [
    ...repositoryLines(reply.repositories),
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
    ...(reply.approvedCalls > 0 ? [countsAsNoText(reply.approvedCalls, false)] : []),
    ...(reply.manifests.length > 0 ? [{ en: oneLine(en), zh: oneLine(zh) }] : []),
  ]
}

function confirmationLine({ planId }: RevertDone, isFilesOnly: boolean): Localized {
  const command = `/review undo ${planId}`
  return isFilesOnly
    ? {
        en: `Nothing has changed yet. To undo the files alone: ${command}`,
        zh: `目前还没有改动。只撤销文件请运行：${command}`,
      }
    : { en: `Nothing has changed yet. To undo it: ${command}`, zh: `目前还没有改动。确认撤销请运行：${command}` }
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
  const request = { session, id: change.id, include: [], dryRun: !code, planId: code || undefined }
  const whole = await checkpoints.revert(request, turn)
  // The code of the whole plan never fits the files alone, so nobody gets these without having been shown them.
  const isFilesOnly = !whole.ok && canGoOnWithFilesAlone(whole)
  const reply = isFilesOnly ? await checkpoints.revert({ ...request, filesOnly: true }, turn) : whole
  const heading = { en: `The last change: ${what}`, zh: `最近的改动：${what}` }
  if (!reply.ok) {
    return { ok: false, lines: reply.reason === 'outdated' ? [OUTDATED] : [heading, ...refusalLines(reply)] }
  }
  const details = [...(isFilesOnly ? repositoryLines(whole.repositories) : []), ...detailLines(reply, change)]
  if (!code) return { ok: true, lines: [heading, ...details, confirmationLine(reply, isFilesOnly)] }
  const done = isFilesOnly
    ? { en: `Files undone: ${what}`, zh: `已撤销文件改动：${what}` }
    : { en: `Undone: ${what}`, zh: `已撤销：${what}` }
  const warning = reply.warning ? [{ en: `Warning: ${reply.warning}`, zh: `警告：${reply.warning}` }] : []
  return { ok: true, lines: [done, ...details, ...warning] }
}
