<script setup lang="ts">
import { computed } from 'vue'
import type { Row } from '../../src/domain/row.ts'
import { strings } from '../i18n.ts'
import RhButton from '../kit/RhButton.vue'
import { useMemory } from '../memory/memory.ts'
import { useSessionOfRow } from '../tab/scope.ts'

/** `row` is a refusal by the model. */
const { row, kind = 'outline' } = defineProps<{ row: Row; kind?: 'outline' | 'ghost' }>()

const t = strings({
  ask: { en: 'Ask me next time', zh: '下次问我' },
  done: { en: 'You will be asked next time', zh: '下次会询问你' },
  help: {
    en: 'In this session the same operation comes to you, until you approve it.',
    zh: '本会话中，同样的操作会交给你决定，直到你批准为止。',
  },
})

const session = useSessionOfRow(() => row)
const { memory, action, change } = useMemory(() => session.value)
const asks = computed(() =>
  memory.data?.operations.some(({ identity, refused }) => refused && identity === row.identity),
)
const ask = (): Promise<void> =>
  change({
    action: 'ask',
    identity: row.identity,
    toolName: row.toolName,
    summary: row.argsSummary,
    aiReason: row.aiReason,
  })
</script>

<template>
  <span v-if="action.error" class="rh-muted rh-error" role="alert">{{ action.error }}</span>
  <span v-if="asks" class="done rh-muted" :title="t.help">{{ t.done }}</span>
  <RhButton v-else :kind="kind" :title="t.help" :disabled="action.busy" @click="ask">{{ t.ask }}</RhButton>
</template>

<style scoped>
.done {
  margin-right: 6px;
  line-height: 28px;
  white-space: nowrap;
}
</style>
