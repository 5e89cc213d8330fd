<script setup lang="ts">
import { permission, requestPermission } from '../cards/notifications.ts'
import RhButton from '../kit/RhButton.vue'
import { t } from './strings.ts'
</script>

<template>
  <p v-if="permission === 'default'">
    <RhButton @click="requestPermission">{{ t.allowNotifications }}</RhButton>
  </p>
  <p v-else-if="permission === 'denied'" class="rh-muted">{{ t.blocked }}</p>
</template>
