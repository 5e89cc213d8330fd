<script setup lang="ts">
import type { Diff, DiffReply } from '../../src/domain/changes.ts'
import { REASONS } from '../../src/domain/undo-texts.ts'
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
  if (!reply.ok) throw new Error(say(REASONS[reply.reason]))
  return reply.diff
}
</script>

<template>
  <RhLoaded v-slot="{ data }" :resource="change">
    <DiffView v-if="data.ok" :diff="data.diff" :reveal="reveal" unnamed />
    <p v-else class="rh-muted">{{ t.noDiff(say(REASONS[data.reason])) }}</p>
  </RhLoaded>
</template>
