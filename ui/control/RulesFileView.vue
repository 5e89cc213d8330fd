<script setup lang="ts">
import { computed } from 'vue'
import type { DenyRule, RulesFile } from '../../src/domain/project-rules.ts'
import { patternOf, rulesInLists } from '../../src/domain/risk.ts'
import { RULE_LISTS } from '../../src/domain/rule-text.ts'
import { sayCause, strings } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import RhFact from '../kit/RhFact.vue'
import RhNotice from '../kit/RhNotice.vue'

const { file } = defineProps<{ file: RulesFile }>()

const t = strings({
  mistakes: {
    en: 'Until this file is mended, every call comes to you.',
    zh: '修正这个文件之前，所有调用都会交给你决定。',
  },
  file: { en: 'File', zh: '文件' },
  asks: { en: 'Always asks', zh: '总是询问' },
  denies: { en: 'Refuses', zh: '直接拒绝' },
  reviewer: { en: 'The AI asks about', zh: 'AI 额外留意' },
  command: { en: 'command', zh: '命令' },
  path: { en: 'path', zh: '路径' },
  tool: { en: 'tool', zh: '工具' },
})

const lists = computed((): { name: string; rules: DenyRule[] }[] =>
  [
    { name: t.asks, rules: rulesInLists(file.rules.ask) },
    { name: t.denies, rules: file.rules.deny },
  ].filter(({ rules }) => rules.length > 0),
)

/** Shown with each rule, since that is how a person sees that a bare item was taken for what they meant. */
const kindsOf = (rule: DenyRule): string =>
  Object.values(RULE_LISTS)
    .flatMap((kind) => (rule[kind] === undefined ? [] : [t[kind]]))
    .join(' / ')
</script>

<template>
  <RhNotice v-if="file.mistakes.length > 0">
    <p>{{ t.mistakes }}</p>
    <p v-for="mistake in file.mistakes" :key="mistake">{{ sayCause(mistake) }}</p>
  </RhNotice>
  <dl class="rh-facts">
    <RhFact :name="t.file"><CodeText :text="file.path" /></RhFact>
    <RhFact v-for="{ name, rules } in lists" :key="name" :name="name">
      <p v-for="(rule, index) in rules" :key="index">
        <span class="rh-muted">{{ kindsOf(rule) }}</span> <CodeText class="rh-chip" :text="patternOf(rule)" />
        <bdi class="rh-muted">{{ rule.reason && ` ${rule.reason}` }}</bdi>
      </p>
    </RhFact>
    <RhFact v-if="file.rules.askTheReviewerAbout" :name="t.reviewer"
      ><bdi>{{ file.rules.askTheReviewerAbout }}</bdi></RhFact
    >
  </dl>
</template>
