import { type OutwardCall, outwardText } from '../../../domain/checkpoints/outward.ts'
import { CHECKPOINT_LIMITS } from '../../../domain/checkpoints/saving.ts'
import {
  SUMMARY_LIMITS,
  type SummaryFile,
  type SummaryReply,
  type SummaryRequest,
} from '../../../domain/checkpoints/summary.ts'
import { caveatsOf } from '../../../domain/checkpoints/texts.ts'
import { type OutwardRecord, readOutwardRecords } from '../../../storage/checkpoints/outward.ts'
import { changeOfLineBreaks, CONTEXT_LINES, MAX_SHOWN_LINES } from '../../diff/hunks.ts'
import { leftOutOf, sizesOf, traitsOf } from '../file-views.ts'
import { type ChangeHistory, changesOfTurn, readHistory } from '../history.ts'
import { NetSummary } from '../net/net-summary.ts'
import { isMove, type Track } from '../net/tracks.ts'
import { choosesBy, namedPath, spellingsOf } from '../path-names.ts'
import { listedChangeOf } from '../views.ts'
import { type Detail, summaryHunksOf } from './hunk-views.ts'
import { summaryRefsOf } from './refs.ts'

// What the agent did in all. It reads the records, and of the workspace only the files that they name.

function statusOf(file: Track): SummaryFile['status'] {
  if (!file.after) return 'deleted'
  if (!file.before) return 'created'
  return isMove(file) ? 'moved' : 'modified'
}

function summaryFileOf(summary: NetSummary, file: Track, detail: Detail): SummaryFile | undefined {
  const { workspace, path, before, after } = file
  const texts = summary.hunksOf(file)[0]?.texts
  if (!texts) return undefined
  const hunks = summaryHunksOf(summary, file, detail)
  return {
    ...namedPath(workspace, path),
    ...traitsOf(file),
    status: statusOf(file),
    movedFrom: before && isMove(file) ? namedPath(workspace, file.from) : undefined,
    ignored: file.ignored || undefined,
    uncertain: hunks.every(({ uncertain }) => uncertain) || undefined,
    sizes: sizesOf(file),
    added: hunks.reduce((sum, { added }) => sum + added, 0),
    removed: hunks.reduce((sum, { removed }) => sum + removed, 0),
    lineBreaks: changeOfLineBreaks(texts.read(before)?.text ?? '', texts.read(after)?.text ?? ''),
    hunks,
  }
}

/** About how many lines a file's hunks take with their context. */
const lineCountOf = ({ added, removed, hunks }: SummaryFile): number =>
  Math.min(added + removed + 2 * CONTEXT_LINES * hunks.length, MAX_SHOWN_LINES)

function summaryFilesOf(
  history: ChangeHistory,
  request: SummaryRequest,
  limits: typeof SUMMARY_LIMITS,
): Pick<SummaryReply, 'files' | 'fileCount'> {
  const { turn, path, reveal = false } = request
  const summary = new NetSummary(history, changesOfTurn(history, turn))
  const all = summary.tracks
  const chooses = path === undefined ? undefined : choosesBy(path)
  const chosen = chooses ? all.filter((file) => chooses(spellingsOf(file.workspace, file.path))) : all
  let linesLeft = request.lines ?? limits.lines
  const files = chosen.slice(0, limits.files).flatMap((track) => {
    const counted = summaryFileOf(summary, track, 'counted')
    const fits = counted && lineCountOf(counted) <= linesLeft
    if (fits) linesLeft -= lineCountOf(counted)
    const file = fits
      ? summaryFileOf(summary, track, reveal ? 'revealed' : 'masked')
      : counted && { ...counted, folded: true as const }
    summary.forget(track)
    return file ?? []
  })
  return { files, fileCount: files.length + Math.max(chosen.length - limits.files, 0) }
}

function outwardCallOf({ call, effects, failed }: OutwardRecord): OutwardCall {
  const { startedAt = 0, turn, toolName, summary } = call
  return {
    ts: startedAt,
    turn,
    toolName,
    summary,
    text: outwardText(toolName, effects, failed === true),
    effects,
    failed,
  }
}

/** A subagent's session has only its own calls. */
export function outwardRecordsOf(root: string, { topSessionId }: ChangeHistory, session: string): OutwardRecord[] {
  return readOutwardRecords(root, topSessionId).filter(
    ({ call }) => session === topSessionId || call.sessionId === session,
  )
}

export function readSummary(root: string, request: SummaryRequest, limits = SUMMARY_LIMITS): SummaryReply {
  const { session, turn } = request
  const history = readHistory(root, session)
  const changes = changesOfTurn(history, turn)
  const leftOut = new Map(changes.flatMap(({ record }) => leftOutOf(record)).map((one) => [one.path, one]))
  const caveats = changes.flatMap((change) => caveatsOf(listedChangeOf(change, change.record.ended ? Infinity : 0)))
  const outward = outwardRecordsOf(root, history, session).filter(
    ({ call }) => turn === undefined || call.turn === turn,
  )
  return {
    ...summaryFilesOf(history, request, limits),
    refs: summaryRefsOf(changes),
    outward: outward.map(outwardCallOf),
    leftOut: [...leftOut.values()].slice(0, CHECKPOINT_LIMITS.listedFiles),
    caveats: [...new Map(caveats.map((text) => [text.en, text])).values()],
    damagedRecords: history.damaged || undefined,
  }
}
