<script setup lang="ts">
import { settings } from '../server/config.ts'
import { useLoosened } from './loosened.ts'
import LoosenedCard from './LoosenedCard.vue'
import ModeNotice from './ModeNotice.vue'

// These cards show even when the `cards` setting is off.
const { loosenings, dismiss } = useLoosened()
</script>

<template>
  <LoosenedCard v-if="loosenings.length > 0" :loosenings="loosenings" @close="dismiss" />
  <ModeNotice v-if="settings.mode !== 'on'" :mode="settings.mode" />
</template>
