<script setup lang="ts">
import { computed } from 'vue'
import ControlPreview from '../control/ControlPreview.vue'
import ApprovalCard from './ApprovalCard.vue'
import DecisionCard from './DecisionCard.vue'
import OtherSessionsCard from './OtherSessionsCard.vue'
import { samples } from './samples.ts'

const shown = computed(samples)
</script>

<template>
  <div class="rh-stack" inert>
    <ApprovalCard v-for="approval in shown.cards" :key="approval.id" :approval="approval" />
    <OtherSessionsCard :sessions="shown.sessions" />
    <ControlPreview />
    <DecisionCard :approval="shown.decision" />
  </div>
</template>
