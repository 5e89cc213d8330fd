<script setup lang="ts">
import LoosenedCard from './LoosenedCard.vue'
import ModeNotice from './ModeNotice.vue'

const loosenings = [{ id: 'sample', ts: Date.now(), name: 'threshold', before: 3, after: 1, loosens: true }]
</script>

<template>
  <LoosenedCard :loosenings="loosenings" />
  <ModeNotice mode="watch" />
  <ModeNotice mode="paused" />
</template>
