<script setup lang="ts">
import { computed, ref } from 'vue'
import type { CheckpointsReply } from '../../src/domain/checkpoints/changes.ts'
import { REFUSAL_TEXTS } from '../../src/domain/checkpoints/texts.ts'
import { say } from '../i18n.ts'
import RhLoaded from '../kit/RhLoaded.vue'
import RhState from '../kit/RhState.vue'
import { useResource } from '../server/resource.ts'
import CallChange from './CallChange.vue'
import { t } from './strings.ts'

/** Fetches one change with all its files. */
const { session, id } = defineProps<{ session: string; id: string }>()

const checkpoints = useResource<CheckpointsReply>('/checkpoints', () => ({ session, id }), ['changes'])
const call = computed(() => checkpoints.data?.turns[0]?.calls[0])
const open = ref(true)
</script>

<template>
  <RhLoaded :resource="checkpoints">
    <CallChange v-if="call" v-model:open="open" :session="session" :call="call" />
    <RhState v-else kind="empty" :title="t.noSnapshot" :detail="say(REFUSAL_TEXTS['not-recorded'])" />
  </RhLoaded>
</template>
