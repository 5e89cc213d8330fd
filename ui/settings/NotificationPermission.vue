<script setup lang="ts">
import { permission, requestPermission } from '../cards/notifications.ts'
import { t as cardStrings } from '../cards/strings.ts'
import RhButton from '../kit/RhButton.vue'
import { t } from './strings.ts'
</script>

<template>
  <p v-if="permission === 'default'">
    <RhButton @click="requestPermission">{{ cardStrings.notifyMe }}</RhButton>
  </p>
  <p v-else-if="permission === 'denied'" class="rh-muted">{{ t.blocked }}</p>
</template>
