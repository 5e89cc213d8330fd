<script setup lang="ts">
import RhButton from '../kit/RhButton.vue'
import { post } from '../server/api.ts'
import { useAction } from '../server/resource.ts'
import { t } from './strings.ts'

/** Closes the breakers of these models, so that the next request is reviewed again. */
const { lanes, disabled } = defineProps<{ lanes: string[]; disabled?: boolean }>()

const action = useAction()
const reset = (): Promise<void> => action.run(() => Promise.all(lanes.map((lane) => post('/breaker/reset', { lane }))))
</script>

<template>
  <span v-if="action.error" class="rh-muted rh-error" role="alert">{{ action.error }}</span>
  <RhButton :disabled="disabled || action.busy" :title="t.resetBreakerHelp" @click="reset">{{
    t.resetBreaker
  }}</RhButton>
</template>
