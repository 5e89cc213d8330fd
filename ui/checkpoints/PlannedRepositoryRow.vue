<script setup lang="ts">
import type { PlannedRepository } from '../../src/domain/checkpoints/git.ts'
import { plannedLinesOf } from '../../src/domain/checkpoints/git-texts.ts'
import { ACTION_TEXTS } from '../../src/domain/checkpoints/texts.ts'
import { say } from '../i18n.ts'
import RhBadge from '../kit/RhBadge.vue'
import RepositoryRow from './RepositoryRow.vue'
import { t } from './strings.ts'
import TickBox from './TickBox.vue'

/** A `locked` repository stays as it is whatever the person chooses. */
defineProps<{ repository: PlannedRepository; locked: boolean }>()
const ticked = defineModel<boolean>({ required: true })
</script>

<template>
  <RepositoryRow :repository="repository" :lines="plannedLinesOf(repository)">
    <template #start><TickBox v-model="ticked" :name="repository.name" :locked="locked" /></template>
    <template #badges>
      <RhBadge v-if="!ticked">{{ t.unticked }}</RhBadge>
      <RhBadge v-else-if="repository.obstacle" tone="yellow">{{ say(ACTION_TEXTS.blocked) }}</RhBadge>
    </template>
  </RepositoryRow>
</template>
