import { computed, type ComputedRef, reactive, type ShallowRef, shallowRef, watch } from 'vue'
import type { PlannedFile, RevertDone, RevertRefused, RewindReply } from '../../src/domain/checkpoints.ts'
import { post } from '../server/api.ts'
import { type Action, coalesce, onOutdated, useAction } from '../server/resource.ts'

/** An undo or a redo of one call, or of a turn and all later ones. */
export type RevertTarget = { session: string; redo: boolean } & ({ id: string } | { turn: number })

interface Revert {
  /** Every file that the request could change, ticked or not. */
  files: ComputedRef<PlannedFile[]>
  /** The paths of the files that the person wants left as they are. */
  unticked: Set<string>
  /** The dry run for the ticked files. `undefined` while it loads, and when no file is ticked. */
  plan: ComputedRef<RewindReply | undefined>
  /** Why the last confirmation changed nothing. */
  refusal: ShallowRef<RevertRefused | undefined>
  preview: Action
  confirmation: Action
  refresh: () => Promise<void>
  confirm: () => Promise<void>
}

/** Previews `target` and carries it out. The server refuses if it would no longer do exactly what was previewed. */
export function useRevert(target: RevertTarget, onDone: (reply: RevertDone) => void): Revert {
  const route = 'turn' in target ? '/rewind' : '/revert'
  const [preview, confirmation] = [useAction(), useAction()]
  const unticked = reactive(new Set<string>())
  const refusal = shallowRef<RevertRefused>()
  const previewed = shallowRef<{ all: RewindReply; ticked?: RewindReply; choice: string }>()
  const files = computed(() => previewed.value?.all.files ?? [])
  const choice = computed(() => JSON.stringify([...unticked]))
  const plan = computed(() => (previewed.value?.choice === choice.value ? previewed.value.ticked : undefined))

  /** Names the ticked files or the others, whichever list is shorter, since a request has a limited size. */
  function selectionAmong(all: PlannedFile[]): { paths?: string[]; except?: string[] } {
    const listed = all.map(({ path }) => path)
    const paths = listed.filter((path) => !unticked.has(path))
    // A file that was unticked may have left the list since, and the server refuses a name that it does not know.
    const except = listed.filter((path) => unticked.has(path))
    return paths.length < except.length ? { paths } : { except }
  }

  const refresh = coalesce(() =>
    preview.run(async () => {
      const all = await post<RewindReply>(route, { ...target, dryRun: true })
      const [chosen, selection] = [choice.value, selectionAmong(all.files ?? [])]
      let ticked: RewindReply | undefined
      if (unticked.size === 0 || !all.files) ticked = all
      else if (selection.paths?.length !== 0) ticked = await post(route, { ...target, ...selection, dryRun: true })
      previewed.value = { all, ticked, choice: chosen }
    }),
  )

  async function confirm(): Promise<void> {
    const shown = plan.value
    if (!shown?.ok || confirmation.busy) return
    await confirmation.run(async () => {
      refusal.value = undefined
      const reply = await post<RewindReply>(route, { ...target, ...selectionAmong(files.value), planId: shown.planId })
      if (reply.ok) {
        onDone(reply)
      } else {
        refusal.value = reply
        await refresh()
      }
    })
  }

  watch(choice, refresh, { immediate: true })
  onOutdated(['changes'], () => confirmation.busy || refresh())
  return { files, unticked, plan, refusal, preview, confirmation, refresh, confirm }
}
