<script setup lang="ts">
import { computed } from 'vue'
import {
  type Change,
  type ChangesOfTurn,
  type CheckpointsReply,
  hasAnyToUndo,
} from '../../src/domain/checkpoints/changes.ts'
import { useSessionId } from '../host/session.ts'
import { plural, strings } from '../i18n.ts'
import { keptRef } from '../kit/kept.ts'
import RhLoaded from '../kit/RhLoaded.vue'
import RhNotice from '../kit/RhNotice.vue'
import RhState from '../kit/RhState.vue'
import { useSettings } from '../server/config.ts'
import { useResource } from '../server/resource.ts'
import CallChange from './CallChange.vue'
import PagedList from './PagedList.vue'
import RevertControls from './RevertControls.vue'
import { t } from './strings.ts'

const settings = useSettings()

const labels = strings({
  empty: { en: 'No files changed yet', zh: '还没有文件改动' },
  emptyHelp: {
    en: 'Every command or edit of the agent that changes files or commits appears here and can be undone, whether or not it asked you.',
    zh: '智能体每一次改动文件或提交的命令或编辑都会列在这里，无论是否问过你，都可以撤销。',
  },
  off: {
    en: 'Checkpoints are turned off in Settings, so new changes are not saved.',
    zh: '检查点已在设置中关闭，新的改动不会被保存。',
  },
  damaged: (count: number) => ({
    en: `${plural(count, 'record')} of changes could not be read, so this list is not complete.`,
    zh: `有 ${count} 条改动记录无法读取，这份列表并不完整。`,
  }),
  turn: (turn?: number) =>
    turn === undefined ? { en: 'Earlier changes', zh: '更早的改动' } : { en: `Turn ${turn}`, zh: `第 ${turn} 轮` },
  rewind: (isLast: boolean) =>
    isLast ? { en: 'Undo this turn', zh: '撤销这一轮' } : { en: 'Undo back to here', zh: '撤销到这一轮之前' },
  redo: { en: 'Redo from here', zh: '从这一轮起重做' },
})

const TURNS_AT_ONCE = 20

const session = useSessionId() ?? ''
const checkpoints = useResource<CheckpointsReply>('/checkpoints', () => ({ session }), ['changes'])
const turns = computed(() => checkpoints.data?.turns ?? [])
/** Which calls the person has opened, by their ids. */
const opened = keptRef<Record<string, boolean>>('changes.opened', {})

/** The calls that a rewind to `turn` covers. */
function callsFrom(turn: ChangesOfTurn): Change[] {
  return turns.value.slice(turns.value.indexOf(turn)).flatMap(({ calls }) => calls)
}

function rewindLabel(turn: ChangesOfTurn): string | undefined {
  const hasWork = callsFrom(turn).some(hasAnyToUndo)
  return hasWork ? labels.rewind(turn === turns.value.at(-1)) : undefined
}
</script>

<template>
  <div class="rh-page">
    <RhNotice v-if="!settings.checkpoints" tone="yellow">{{ labels.off }}</RhNotice>
    <RhNotice v-if="checkpoints.data?.damagedRecords">{{ labels.damaged(checkpoints.data.damagedRecords) }}</RhNotice>
    <RhLoaded :resource="checkpoints">
      <RhState v-if="turns.length === 0" kind="empty" :title="labels.empty" :detail="labels.emptyHelp" />
      <template v-else>
        <PagedList
          v-slot="{ item: turn }"
          class="turns"
          :items="turns.toReversed()"
          :key-of="({ turn }) => String(turn)"
          :step="TURNS_AT_ONCE"
        >
          <section class="rh-stack" :aria-label="labels.turn(turn.turn)">
            <h3 v-if="turn.turn === undefined">{{ labels.turn() }}</h3>
            <RevertControls
              v-else
              :subject="{ session, turn: turn.turn }"
              :calls="callsFrom(turn)"
              :undo-label="rewindLabel(turn)"
              :redo-label="turn.rewound && labels.redo"
            >
              <h3>{{ labels.turn(turn.turn) }}</h3>
            </RevertControls>
            <PagedList v-slot="{ item: call }" class="calls" :items="turn.calls.toReversed()" :key-of="({ id }) => id">
              <article class="rh-stack">
                <CallChange
                  :session="session"
                  :call="call"
                  :open="opened[call.id] ?? false"
                  @update:open="opened[call.id] = $event"
                />
              </article>
            </PagedList>
          </section>
        </PagedList>
        <p class="rh-muted">{{ t.limits }}</p>
      </template>
    </RhLoaded>
  </div>
</template>

<style scoped>
.turns,
.calls {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 20px;
}
.calls {
  gap: 6px;
}
h3 {
  font-size: 14px;
  font-weight: 600;
}
article {
  padding: 8px 12px;
  border: 1px solid var(--rh-line);
  border-radius: 12px;
}
</style>
