<script setup lang="ts">
import { onErrorCaptured, ref } from 'vue'
import { messageOf } from '../../src/domain/errors.ts'
import RhButton from './RhButton.vue'
import RhNotice from './RhNotice.vue'
import { common } from './strings.ts'

const failure = ref<string>()

onErrorCaptured((error) => {
  console.error('dsh-review-hub:', error)
  failure.value = messageOf(error)
  return false
})
</script>

<template>
  <slot v-if="failure === undefined" />
  <RhNotice v-else class="failure">
    {{ common.crashed(failure) }}
    <template #actions
      ><RhButton @click="failure = undefined">{{ common.retry }}</RhButton></template
    >
  </RhNotice>
</template>

<style scoped>
.failure {
  max-width: 640px;
  margin: 8px auto;
}
</style>
