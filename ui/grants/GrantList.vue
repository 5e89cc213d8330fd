<script setup lang="ts">
import { GRANT_REACH, grantLabel, type GrantsReply } from '../../src/domain/grants.ts'
import { useSessionId } from '../host/session.ts'
import { say } from '../i18n.ts'
import { formatTime } from '../kit/format.ts'
import RhButton from '../kit/RhButton.vue'
import RhLoaded from '../kit/RhLoaded.vue'
import RhNotice from '../kit/RhNotice.vue'
import RhSection from '../kit/RhSection.vue'
import { post } from '../server/api.ts'
import { useAction, useResource } from '../server/resource.ts'
import GrantText from './GrantText.vue'
import { t } from './strings.ts'

const sessionId = useSessionId()
const project = useResource<GrantsReply>('/grants', () => ({ session: sessionId }), ['memory', 'rows'])
const action = useAction()

const remove = (id: string): Promise<void> =>
  action.run(async () => {
    project.data = await post('/grants', { remove: id }, { session: sessionId })
  })
</script>

<template>
  <RhSection :title="t.title" :help="t.help">
    <RhNotice v-if="action.error">{{ action.error }}</RhNotice>
    <RhLoaded v-slot="{ data: { grants } }" :resource="project">
      <p v-if="grants.length === 0" class="rh-box rh-muted">{{ t.none }}</p>
      <ul v-else class="rh-list">
        <li v-for="grant in grants" :key="grant.id">
          <div class="rh-list-subject">
            <GrantText :label="grantLabel(grant)" />
            <p class="rh-muted">{{ say(GRANT_REACH[grant.kind]) }}</p>
          </div>
          <span class="rh-muted" :title="grant.lastUsed ? t.lastUsed(formatTime(grant.lastUsed)) : undefined">{{
            t.uses(grant.uses)
          }}</span>
          <RhButton kind="ghost" @click="remove(grant.id)">{{ t.remove }}</RhButton>
        </li>
      </ul>
    </RhLoaded>
  </RhSection>
</template>
