<script setup lang="ts">
import { shallowRef } from 'vue'
import type { DiffReply, RevertReply, RevertRequest } from '../../src/domain/changes.ts'
import type { Row } from '../../src/domain/row.ts'
import { say } from '../i18n.ts'
import ConfirmButton from '../kit/ConfirmButton.vue'
import { formatTime } from '../kit/format.ts'
import RhBadge from '../kit/RhBadge.vue'
import RhLoaded from '../kit/RhLoaded.vue'
import RhNotice from '../kit/RhNotice.vue'
import RhState from '../kit/RhState.vue'
import { post } from '../server/api.ts'
import { useAction, useResource } from '../server/resource.ts'
import DiffView from './DiffView.vue'
import { REASONS } from './reasons.ts'
import RevertResult from './RevertResult.vue'
import { t } from './strings.ts'

const { row } = defineProps<{ row: Row }>()

const reference = (): { session: string; id: string; callId?: string } => ({
  session: row.sessionId,
  id: row.id,
  callId: row.callId,
})
const change = useResource<DiffReply>('/diff', reference, ['changes'])
const action = useAction()
const attempt = shallowRef<{ request: RevertRequest; reply: RevertReply }>()

function revert(redo: boolean): void {
  if (action.busy) return
  void action.run(async () => {
    attempt.value = undefined
    const request = { ...reference(), redo }
    const reply = await post<RevertReply>('/revert', request)
    await change.reload()
    attempt.value = { request, reply }
  })
}
</script>

<template>
  <RhLoaded v-slot="{ data }" :resource="change">
    <template v-if="data.ok">
      <div class="rh-row">
        <span class="rh-muted">{{ row.toolName }} · {{ formatTime(row.ts) }}</span>
        <RhBadge v-if="data.change.undone">{{ t.undone }}</RhBadge>
        <span class="rh-grow" />
        <ConfirmButton
          :icon="data.change.undone ? 'refresh' : 'undo'"
          :steps="data.change.undone ? [t.redo, t.confirmRedo] : [t.undo, t.confirmUndo]"
          @confirm="revert(data.change.undone)"
        />
      </div>
      <RhNotice v-if="action.error">{{ action.error }}</RhNotice>
      <RevertResult v-if="attempt" v-bind="attempt" />
      <DiffView :diff="data.diff" />
      <ol class="rh-muted">
        <li v-for="(event, index) in data.change.history" :key="index">
          {{ event.action === 'undo' ? t.undone : t.redone }} · {{ formatTime(event.ts) }}
        </li>
      </ol>
    </template>
    <RhState v-else kind="empty" :title="t.noSnapshot" :detail="say(REASONS[data.reason])" />
  </RhLoaded>
</template>
