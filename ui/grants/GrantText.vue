<script setup lang="ts">
import { h, type VNodeChild } from 'vue'
import type { Localized } from '../../src/domain/language.ts'
import { say } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import { visibleText } from '../kit/visible.ts'

/** Shows the label of a grant or an offer, in which commands stand between backticks. */
const { label } = defineProps<{ label: Localized }>()

/** It captures the command, so that `split` gives words and commands in turn. */
const COMMAND = /`([^`]+ …)`/

function draw(part: string, position: number): VNodeChild {
  return position % 2 === 1 ? h(CodeText, { text: part, class: 'rh-chip' }) : visibleText(part)
}
const Parts = (): VNodeChild => say(label).split(COMMAND).map(draw)
</script>

<template>
  <span><Parts /></span>
</template>
