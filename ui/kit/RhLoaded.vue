<script setup lang="ts" generic="T">
import type { Resource } from '../server/resource.ts'
import RhNotice from './RhNotice.vue'
import RhState from './RhState.vue'
import { common } from './strings.ts'

defineProps<{ resource: Resource<T> }>()
defineSlots<{ default(props: { data: T }): unknown }>()
</script>

<template>
  <template v-if="resource.data !== undefined">
    <RhNotice v-if="resource.error" tone="yellow">{{ common.outdated(resource.error) }}</RhNotice>
    <slot :data="resource.data" />
  </template>
  <RhState v-else-if="resource.error" kind="failed" :detail="resource.error" @retry="resource.reload" />
  <RhState v-else kind="loading" />
</template>
