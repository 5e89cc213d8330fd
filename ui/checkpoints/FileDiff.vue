<script setup lang="ts">
import type { DiffReply } from '../../src/domain/checkpoints/changes.ts'
import type { Diff } from '../../src/domain/checkpoints/diff.ts'
import { REFUSAL_TEXTS } from '../../src/domain/checkpoints/texts.ts'
import { say } from '../i18n.ts'
import RhLoaded from '../kit/RhLoaded.vue'
import { get } from '../server/api.ts'
import { useResource } from '../server/resource.ts'
import DiffView from './DiffView.vue'
import { t } from './strings.ts'

/** What one call did to one file. */
const { session, id, path } = defineProps<{ session: string; id: string; path: string }>()

const change = useResource<DiffReply>('/diff', () => ({ session, id, path }))

async function reveal(): Promise<Diff> {
  const reply = await get<DiffReply>('/diff', { session, id, path, reveal: 1 })
  if (!reply.ok) throw new Error(say(REFUSAL_TEXTS[reply.reason]))
  return reply.diff
}
</script>

<template>
  <RhLoaded v-slot="{ data }" :resource="change">
    <DiffView v-if="data.ok" :diff="data.diff" :reveal="reveal" unnamed />
    <p v-else class="rh-muted">{{ t.noDiff(say(REFUSAL_TEXTS[data.reason])) }}</p>
  </RhLoaded>
</template>
