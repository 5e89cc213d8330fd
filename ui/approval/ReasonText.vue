<script setup lang="ts">
import { computed } from 'vue'
import CodeText from '../kit/CodeText.vue'
import { type Approval, reasonDetail, reasonSentence } from './words.ts'

const { approval } = defineProps<{ approval: Approval }>()

const rule = computed(() => approval.denyRule?.pattern ?? approval.askRule)
</script>

<template>
  {{ reasonSentence(approval) }} <CodeText v-if="rule" class="rh-chip" :text="rule" />
  <bdi class="detail">{{ reasonDetail(approval) }}</bdi>
</template>

<style scoped>
.detail {
  display: block;
  color: var(--rh-text-2);
}
</style>
