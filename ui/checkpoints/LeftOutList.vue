<script setup lang="ts">
import type { LeftOut } from '../../src/domain/checkpoints/changes.ts'
import { LEFT_OUT_TEXTS } from '../../src/domain/checkpoints/texts.ts'
import { say, strings } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import RhNotice from '../kit/RhNotice.vue'
import PagedList from './PagedList.vue'
import { t } from './strings.ts'

/** `count` is how many were left out in all, when the server lists only some of them. */
const { leftOut, count = 0 } = defineProps<{ leftOut: LeftOut[]; count?: number }>()

const own = strings({
  title: { en: 'Not saved, so undo cannot bring these back:', zh: '以下内容没有保存，撤销无法恢复它们：' },
})
</script>

<template>
  <RhNotice v-if="leftOut.length > 0" tone="yellow">
    <p>{{ own.title }}</p>
    <PagedList v-slot="{ item }" :items="leftOut" :key-of="({ path }) => path" :step="10">
      <CodeText :text="item.name" /> {{ say(LEFT_OUT_TEXTS[item.reason]) }}
    </PagedList>
    <p v-if="count > leftOut.length">{{ t.andMore(count - leftOut.length) }}</p>
  </RhNotice>
</template>
