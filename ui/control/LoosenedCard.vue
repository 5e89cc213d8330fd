<script setup lang="ts">
import { DELEGATE_NAME } from '../../src/domain/approval.ts'
import { sessionTitle } from '../host/state.ts'
import { say, strings } from '../i18n.ts'
import { formatTime } from '../kit/format.ts'
import RhCard from '../kit/RhCard.vue'
import { formatValue, groupOf, labelOf } from '../settings/options.ts'
import { t as settingStrings } from '../settings/strings.ts'
import type { Loosening } from './loosened.ts'

defineProps<{ loosenings: Loosening[] }>()
defineEmits<{ close: [] }>()

const t = strings({
  title: (count: number) =>
    count === 1
      ? { en: 'A setting was loosened', zh: '有一项设置被放宽' }
      : { en: `${count} settings were loosened`, zh: `有 ${count} 项设置被放宽` },
  advice: { en: 'If that was not you, check Approvals › Settings.', zh: '如果不是你改的，请到“审批 › 设置”中检查。' },
  only: (session: string) => ({ en: `only in “${session}”`, zh: `仅限会话“${session}”` }),
  added: (items: string) => ({ en: `added ${items}`, zh: `新增 ${items}` }),
  removed: (items: string) => ({ en: `removed ${items}`, zh: `移除 ${items}` }),
  reviewer: { en: 'AI review', zh: 'AI 审核' },
})

/** Both reviewers have a "Provider" and a "Model", so those labels are prefixed with the reviewer's name. */
function nameOf({ name }: Loosening): string {
  const owner = { delegate: say(DELEGATE_NAME), reviewerModel: t.reviewer }[groupOf(name)]
  return owner ? `${owner} › ${labelOf(name)}` : labelOf(name)
}

function changeOf({ name, before, after }: Loosening): string {
  const shown = (value: unknown): string =>
    value === '' && /\.(provider|model)$/.test(name) ? settingStrings.follow : formatValue(name, value)
  if (!Array.isArray(before) || !Array.isArray(after)) return `${shown(before)} → ${shown(after)}`
  const onlyIn = (list: unknown[], other: unknown[]): string => list.filter((item) => !other.includes(item)).join(', ')
  const [removed, added] = [onlyIn(before, after), onlyIn(after, before)]
  return [removed && t.removed(removed), added && t.added(added)].filter(Boolean).join(' · ')
}
</script>

<template>
  <RhCard tone="yellow" :title="t.title(loosenings.length)" @close="$emit('close')">
    <template #summary>{{ t.advice }}</template>
    <ul>
      <li v-for="each in loosenings" :key="each.id + each.name" class="rh-row">
        <span class="rh-grow">
          {{ nameOf(each) }}
          <bdi class="change">{{ changeOf(each) }}</bdi>
          <bdi v-if="each.sessionId" class="rh-muted">{{ t.only(sessionTitle(each.sessionId)) }}</bdi>
        </span>
        <time class="rh-muted">{{ formatTime(each.ts) }}</time>
      </li>
    </ul>
  </RhCard>
</template>

<style scoped>
ul {
  max-height: 100px;
  overflow-y: auto;
}
li {
  align-items: baseline;
}
.change {
  margin: 0 8px 0 4px;
  color: var(--rh-text);
  font-weight: 500;
}
time {
  font-variant-numeric: tabular-nums;
}
</style>
