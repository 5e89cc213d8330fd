import { computed, type Reactive, reactive, type Ref, ref, watch, watchEffect } from 'vue'
import type { Approval } from '../approval/words.ts'

/** Real steps take from microseconds to minutes, so a replay gives each the same time. */
const STEP_MS = 600

export type Player = Reactive<{
  step: Ref<number>
  last: Readonly<Ref<number>>
  playing: Ref<boolean>
  goTo(step: number): void
  toggle(): void
}>

/** Replays the trace of a finished approval step by step. For a running approval it stays on the latest step. */
export function usePlayer(approval: () => Approval | undefined): Player {
  const step = ref(0)
  const playing = ref(false)
  const last = computed(() => Math.max(0, (approval()?.trace.length ?? 0) - 1))

  function goTo(to: number): void {
    playing.value = false
    step.value = Math.min(Math.max(0, to), last.value)
  }

  function toggle(): void {
    if (step.value === last.value) step.value = 0
    playing.value = !playing.value && last.value > 0
  }

  watch(
    [() => approval()?.id, last],
    ([id], [idBefore]) => {
      goTo(last.value)
      if (id !== idBefore && 'outcome' in (approval() ?? {})) toggle()
    },
    { immediate: true },
  )

  watchEffect((onCleanup) => {
    if (!playing.value) return
    const timer = setInterval(() => {
      if (++step.value >= last.value) goTo(last.value)
    }, STEP_MS)
    onCleanup(() => clearInterval(timer))
  })

  return reactive({ step, last, playing, goTo, toggle })
}
