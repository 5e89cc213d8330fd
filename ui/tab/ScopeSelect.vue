<script setup lang="ts">
import RhSelect from '../kit/RhSelect.vue'
import { common } from '../kit/strings.ts'
import { scope } from './scope.ts'
</script>

<template>
  <RhSelect
    v-model="scope"
    :label="common.scope"
    :options="[
      { value: 'session', label: common.thisSession },
      { value: 'all', label: common.allSessions },
    ]"
  />
</template>
