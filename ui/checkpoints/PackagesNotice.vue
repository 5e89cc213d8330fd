<script setup lang="ts">
import { packagesStayText } from '../../src/domain/checkpoints/manifests.ts'
import { say } from '../i18n.ts'
import RhNotice from '../kit/RhNotice.vue'
import { visibleText } from '../kit/visible.ts'

/** Says that what was installed stays, if an undo or a redo changes any manifest or lockfile. */
defineProps<{ manifests: string[]; redo: boolean }>()
</script>

<template>
  <RhNotice v-if="manifests.length > 0" tone="yellow">{{
    visibleText(say(packagesStayText(manifests, redo)))
  }}</RhNotice>
</template>
