import { computed, type ComputedRef, type ShallowRef, shallowRef, watch } from 'vue'
import { blockingObstacleOf, type PlannedRepository } from '../../src/domain/checkpoints/git.ts'
import { tiesOf } from '../../src/domain/checkpoints/moves.ts'
import type {
  PlannedFile,
  RevertDone,
  RevertRefused,
  RevertRequest,
  RevertReply,
} from '../../src/domain/checkpoints/revert.ts'
import { post } from '../server/api.ts'
import { type Action, coalesce, onOutdated, useAction } from '../server/resource.ts'

/** One call, or the turns from `turn` to `lastTurn` or to the end. */
export type RevertSubject = { session: string } & ({ id: string } | { turn: number; lastTurn?: number })
export type RevertTarget = RevertSubject & { redo: boolean }

type Selection = Pick<RevertRequest, 'paths' | 'except' | 'include' | 'partial'>

/** A repository is ticked as a file is. */
export type Part = PlannedFile | PlannedRepository

export interface DoneRevert {
  request: RevertRequest
  reply: RevertDone
}

interface Revert {
  /** Every file of the target, ticked or not. */
  files: ComputedRef<PlannedFile[]>
  repositories: ComputedRef<PlannedRepository[]>
  /** The files and the repositories together. */
  parts: ComputedRef<Part[]>
  /** A file starts ticked, unless its change may be the person's own. */
  isTicked: (part: Part) => boolean
  /** Whether the file has an obstacle that does not stop the others, and so cannot be ticked. */
  isLocked: (part: Part) => boolean
  tick: (parts: Part[], on: boolean) => void
  /** The ticked files, as a request names them. */
  selection: ComputedRef<Selection>
  /** The dry run for the ticked files, which passes over the hunks with a conflict. `undefined` while it loads, and when no file is ticked. */
  plan: ComputedRef<RevertReply | undefined>
  /** Why the last confirmation changed nothing. */
  refusal: ShallowRef<RevertRefused | undefined>
  preview: Action
  confirmation: Action
  refresh: () => Promise<void>
  confirm: () => Promise<void>
}

const filesOf = (reply?: RevertReply): PlannedFile[] => [...(reply?.files ?? []), ...(reply?.skipped ?? [])]

const partsOf = (reply?: RevertReply): Part[] => [...filesOf(reply), ...(reply?.repositories ?? [])]

function hasOnlyBlockedFiles(reply?: RevertReply): boolean {
  if (!reply || reply.ok || blockingObstacleOf(reply.repositories)) return false
  return reply.files?.some(({ action }) => action === 'blocked') ?? false
}

/** Previews `target` and carries it out. The server refuses if it would no longer do exactly what was previewed. */
export function useRevert(
  target: RevertTarget,
  ticks: Map<string, boolean>,
  onDone: (done: DoneRevert) => void,
): Revert {
  const route = 'turn' in target ? '/rewind' : '/revert'
  const [preview, confirmation] = [useAction(), useAction()]
  const refusal = shallowRef<RevertRefused>()
  const previewed = shallowRef<{ all: RevertReply; ticked?: RevertReply; partial?: true; choice: string }>()
  const files = computed(() => filesOf(previewed.value?.all))
  const repositories = computed(() => previewed.value?.all.repositories ?? [])
  const parts = computed(() => partsOf(previewed.value?.all))
  const locked = computed(() => {
    const passedOver = [
      ...(previewed.value?.all.skipped ?? []),
      ...repositories.value.filter(({ action }) => action === 'stays'),
    ]
    return new Set(passedOver.filter(({ obstacle }) => obstacle))
  })
  const choice = computed(() => JSON.stringify([...ticks]))
  const plan = computed(() => (previewed.value?.choice === choice.value ? previewed.value.ticked : undefined))

  const isChosen = ({ path, uncertain }: Part): boolean => ticks.get(path) ?? !uncertain
  const isLocked = (part: Part): boolean => locked.value.has(part)
  const isTicked = (part: Part): boolean => !isLocked(part) && isChosen(part)

  function tick(chosen: Part[], on: boolean): void {
    const withOtherEnds = tiesOf(previewed.value?.all.ties ?? [])
    for (const path of withOtherEnds(chosen.filter((part) => !isLocked(part)).map((part) => part.path)))
      ticks.set(path, on)
  }

  /**
   * Names the ticked files or the exceptions, whichever list is shorter, since a request has a limited size. It names
   * only listed files, since one may have left the list, and the server refuses a name that it does not know.
   */
  function selectionAmong(all: Part[]): Selection {
    const pathsOf = (isWanted: (part: Part) => boolean): string[] => all.filter(isWanted).map(({ path }) => path)
    const paths = pathsOf(isChosen)
    const except = pathsOf((file) => !file.uncertain && !isChosen(file))
    const include = pathsOf((file) => file.uncertain === true && isChosen(file))
    return paths.length < except.length + include.length ? { paths } : { except, include }
  }
  const selection = computed(() => ({ ...selectionAmong(parts.value), partial: previewed.value?.partial }))

  const refresh = coalesce(() =>
    preview.run(async () => {
      const all = await post<RevertReply>(route, { ...target, include: [], dryRun: true })
      const [chosen, named] = [choice.value, selectionAmong(partsOf(all))]
      let ticked: RevertReply | undefined
      if (named.except?.length === 0 && named.include?.length === 0) ticked = all
      else if (named.paths?.length !== 0) ticked = await post(route, { ...target, ...named, dryRun: true })
      // Files without their refs are a choice that the person makes, so a conflict in git is never passed over here.
      const partial = (hasOnlyBlockedFiles(ticked) && !target.redo) || undefined
      if (partial) ticked = await post(route, { ...target, ...named, partial, dryRun: true })
      previewed.value = { all, ticked, partial, choice: chosen }
    }),
  )

  async function confirm(): Promise<void> {
    const shown = plan.value
    if (!shown?.ok || confirmation.busy) return
    await confirmation.run(async () => {
      refusal.value = undefined
      const request = { ...target, ...selection.value }
      const reply = await post<RevertReply>(route, { ...request, planId: shown.planId })
      if (reply.ok) {
        onDone({ request, reply })
      } else {
        refusal.value = reply
        await refresh()
      }
    })
  }

  watch(choice, refresh, { immediate: true })
  onOutdated(['changes'], () => confirmation.busy || refresh())
  return {
    files,
    repositories,
    parts,
    isTicked,
    isLocked,
    tick,
    selection,
    plan,
    refusal,
    preview,
    confirmation,
    refresh,
    confirm,
  }
}
