<script setup lang="ts">
import { computed } from 'vue'
import {
  type Change,
  type ChangesOfTurn,
  type CheckpointsReply,
  hasAnyToUndo,
} from '../../src/domain/checkpoints/changes.ts'
import { caveatsOf } from '../../src/domain/checkpoints/texts.ts'
import { strings } from '../i18n.ts'
import { keptRef } from '../kit/kept.ts'
import RhLoaded from '../kit/RhLoaded.vue'
import RhNotice from '../kit/RhNotice.vue'
import RhState from '../kit/RhState.vue'
import { useResource } from '../server/resource.ts'
import CallChange from './CallChange.vue'
import PagedList from './PagedList.vue'
import RevertControls from './RevertControls.vue'
import { t } from './strings.ts'
import TurnHeading from './TurnHeading.vue'

/** Each call by itself, the newest first: those of one turn, or of the whole session. */
const { session, onlyTurn } = defineProps<{ session: string; onlyTurn?: number }>()

const labels = strings({
  rewind: { en: 'Undo this and later turns', zh: '撤销这一轮及之后各轮' },
  redo: { en: 'Redo from here', zh: '从这一轮起重做' },
})

const TURNS_AT_ONCE = 20

const checkpoints = useResource<CheckpointsReply>('/checkpoints', () => ({ session }), ['changes'])
const turns = computed(() => checkpoints.data?.turns ?? [])
const shown = computed(() => turns.value.filter(({ turn }) => onlyTurn === undefined || turn === onlyTurn).reverse())
/** Which calls the person has opened, by their ids. */
const opened = keptRef<Record<string, boolean>>('changes.opened', {})

/** The calls that a rewind to `turn` covers. */
function callsFrom(turn: ChangesOfTurn): Change[] {
  return turns.value.slice(turns.value.indexOf(turn)).flatMap(({ calls }) => calls)
}

function rewindLabel(turn: ChangesOfTurn): string | undefined {
  if (!callsFrom(turn).some(hasAnyToUndo)) return undefined
  return turn === turns.value.at(-1) ? t.undoTurn : labels.rewind
}
</script>

<template>
  <RhNotice v-if="checkpoints.data?.damagedRecords">{{ t.damaged(checkpoints.data.damagedRecords) }}</RhNotice>
  <RhLoaded :resource="checkpoints">
    <RhState v-if="shown.length === 0" kind="empty" :title="t.empty" :detail="t.emptyHelp" />
    <PagedList
      v-else
      v-slot="{ item: turn }"
      class="turns"
      :items="shown"
      :key-of="({ turn }) => String(turn)"
      :step="TURNS_AT_ONCE"
    >
      <section class="rh-stack" :aria-label="t.turn(turn.turn)">
        <TurnHeading v-if="turn.turn === undefined" />
        <RevertControls
          v-else
          :subject="{ session, turn: turn.turn }"
          :name="`rewind ${turn.turn}`"
          :caveats="callsFrom(turn).flatMap(caveatsOf)"
          :undo-count="callsFrom(turn).reduce((sum, call) => sum + call.undoCount, 0)"
          :undo-label="rewindLabel(turn)"
          :redo-label="turn.rewound && labels.redo"
        >
          <TurnHeading :turn="turn.turn" :prompt="turn.prompt" />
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
  </RhLoaded>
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
article {
  padding: 8px 12px;
  border: 1px solid var(--rh-line);
  border-radius: 12px;
}
</style>
