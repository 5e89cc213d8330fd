<script setup lang="ts">
import { computed } from 'vue'
import type { EntriesPage } from '../../src/domain/ledger.ts'
import type { LiveApproval } from '../../src/domain/wire.ts'
import { useSessionId } from '../host/session.ts'
import RhLoaded from '../kit/RhLoaded.vue'
import RhSection from '../kit/RhSection.vue'
import { useMirror } from '../server/mirror.ts'
import { useResource } from '../server/resource.ts'
import ApprovalLine from './ApprovalLine.vue'
import { inspect } from './selection.ts'
import { t } from './strings.ts'

const MAX_LIVE = 20
const LATEST = 4

const { live } = defineProps<{ live: LiveApproval[] }>()

const sessionId = useSessionId()
const latest = useResource<EntriesPage>('/entries', () => ({ session: sessionId, limit: LATEST }), ['rows', 'entries'])
const recent = useMirror((mirror) => mirror.recent)
const approvals = computed(() => {
  const fetched = latest.data?.entries ?? []
  // An approval's row is streamed as it ends. Waiting for the fetch would drop it for a moment, and move the others.
  const streamed = recent.value
    .map(({ row }) => row)
    .filter((row) => (!sessionId || row.sessionId === sessionId) && !fetched.some(({ id }) => id === row.id))
  const rows = [...streamed, ...fetched].sort((a, b) => b.ts - a.ts).slice(0, LATEST)
  return [...live.filter(({ id }) => !rows.some((row) => row.id === id)).slice(0, MAX_LIVE), ...rows]
})
</script>

<template>
  <RhSection :title="t.approvals" :help="t.approvalsHelp">
    <RhLoaded :resource="latest">
      <ul v-if="approvals.length > 0">
        <li v-for="approval in approvals" :key="approval.id">
          <button type="button" @click="inspect(approval)"><ApprovalLine :approval="approval" /></button>
        </li>
      </ul>
      <p v-else class="rh-box rh-muted">{{ t.none }}</p>
    </RhLoaded>
  </RhSection>
</template>

<style scoped>
ul {
  margin-inline: -8px;
}
button {
  width: 100%;
  padding: 6px 8px;
  border-radius: 10px;
}
button:hover {
  background: var(--rh-hover);
}
</style>
