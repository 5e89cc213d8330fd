import type { Answer } from '../../domain/approval.ts'
import { type CauseId, causeText } from '../../domain/causes.ts'
import { messageOf } from '../../domain/errors.ts'
import { redact } from '../../domain/redaction.ts'
import type { GrantName, Row } from '../../domain/row.ts'
import type { ApprovalContext } from '../../machines/approval-context.ts'
import { isLearnable } from '../../machines/decision-table.ts'
import { grantIdOf, type Grants } from '../../storage/grants.ts'
import type { Memory, RefusedCall } from '../../storage/memory/memory.ts'
import { realFolderOf } from '../../storage/paths.ts'
import { grantNameOf } from '../grants/reach.ts'
import { memoryCallOf, rowOf } from './views.ts'

export interface RecordServices {
  memory: Pick<Memory, 'approve'>
  grants: Pick<Grants, 'add' | 'countUse'>
  /** Saves a No in the memory, and drops the operation's cached verdicts. */
  refuse(call: RefusedCall): Promise<void>
  /** Resolves once the row is on disk. */
  append(row: Row): Promise<void>
}

function answerIn({ answer }: ApprovalContext): Answer {
  if (!answer) throw new Error('an approval reached the record without an answer')
  return answer
}

/** Rejects if the row cannot be saved, since an automatic answer is only given once it is on disk. */
export async function recordAutomaticDecision(services: RecordServices, context: ApprovalContext): Promise<Row> {
  const row = rowOf(context, answerIn(context))
  await services.append(row)
  await countGrantUses(services, row)
  return row
}

async function countGrantUses({ grants }: RecordServices, row: Row): Promise<void> {
  if (!row.grants || row.outcome !== 'allowed-once') return
  // The count is only shown to the person, so a failure to raise it must not hold up the call.
  await Promise.allSettled(row.grants.map(({ id }) => grants.countUse(id)))
}

function chosenGrants({ chosen, request }: ApprovalContext): GrantName[] | undefined {
  if (!chosen) return undefined
  const workspace = realFolderOf(request.workspace)
  return chosen.scopes.map((scope) => grantNameOf({ ...scope, workspace, id: grantIdOf(workspace, scope) }))
}

/**
 * Writes the row of an answer that stands whatever the disk does, and learns from it if it was a person's. A No is
 * saved before its row, and a Yes or a grant after it, so a crash in between can only make the plugin more careful.
 */
export async function recordAnswer(services: RecordServices, context: ApprovalContext): Promise<Row> {
  const answer = answerIn(context)
  const personSaid = answer.decidedBy === 'human' ? answer.outcome : undefined
  const row = { ...rowOf(context, answer), granted: personSaid === 'allowed-once' ? chosenGrants(context) : undefined }

  /** Tells whether `work` succeeded. If it did not, the row that the panel is sent says why. */
  async function attempt(failure: CauseId, work: Promise<unknown>): Promise<boolean> {
    try {
      await work
      return true
    } catch (error) {
      row.fault = [row.fault, causeText(failure, redact(messageOf(error)))].filter(Boolean).join('; ')
      return false
    }
  }

  if (personSaid === 'rejected') {
    // A No to an earlier turn's subagent also holds for the turn that is running now.
    const turns = [context.request.turn, context.request.currentTurn].filter((turn) => turn !== undefined)
    const refused = {
      ...memoryCallOf(context),
      turn: turns.length > 0 ? Math.max(...turns) : undefined,
      note: row.note,
    }
    await attempt('noNotSaved', services.refuse(refused))
  }
  const saved = await attempt('rowNotSaved', services.append(row))
  if (!saved || personSaid !== 'allowed-once') return { ...row, granted: undefined }

  await attempt('yesNotCounted', services.memory.approve(memoryCallOf(context), isLearnable(context)))
  const added = Promise.all(
    (context.chosen?.scopes ?? []).map((scope) => services.grants.add(context.request.workspace, scope)),
  )
  return (await attempt('grantNotSaved', added)) ? row : { ...row, granted: undefined }
}
