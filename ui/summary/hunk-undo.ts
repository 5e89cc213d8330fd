import { type ShallowRef, shallowRef } from 'vue'
import { conflictInFileText } from '../../src/domain/checkpoints/conflicts.ts'
import type { RevertDone, RevertReply, RevertRequest } from '../../src/domain/checkpoints/revert.ts'
import type { SummaryFile, SummaryHunk } from '../../src/domain/checkpoints/summary.ts'
import { whyRefused } from '../../src/domain/checkpoints/texts.ts'
import { say } from '../i18n.ts'
import { visibleText } from '../kit/visible.ts'
import { post } from '../server/api.ts'
import { type Action, useAction } from '../server/resource.ts'

/** Undoes hunks of one summary at a click. The hunk on screen is the preview, and the last undo can be redone. */
export interface HunkUndo {
  scope: { session: string; turn?: number }
  action: Action
  last: ShallowRef<{ file: SummaryFile; hunk: SummaryHunk; reply: RevertDone } | undefined>
  undo: (file: SummaryFile, hunk: SummaryHunk) => Promise<void>
  redo: () => Promise<void>
}

export function useHunkUndo(scope: HunkUndo['scope'], reload: () => Promise<void>): HunkUndo {
  const action = useAction()
  const last: HunkUndo['last'] = shallowRef()

  async function revert(request: RevertRequest): Promise<RevertDone> {
    const reply = await post<RevertReply>('/revert', request)
    // A refusal means that the files are no longer as they were drawn.
    await reload()
    if (reply.ok) return reply
    const [conflict] = reply.conflicts ?? []
    throw new Error(visibleText(say(conflict ? conflictInFileText(conflict) : whyRefused(reply))))
  }

  return {
    scope,
    action,
    last,
    undo: (file, hunk) =>
      action.run(async () => {
        last.value = { file, hunk, reply: await revert({ ...scope, hunks: [hunk.id] }) }
      }),
    redo: () =>
      action.run(async () => {
        await revert({ session: scope.session, undoId: last.value?.reply.undoId, redo: true })
        last.value = undefined
      }),
  }
}
