<script setup lang="ts">
import { computed } from 'vue'
import type { Stake } from '../../src/domain/checkpoints/saving.ts'
import { formatBytes, LEFT_OUT_TEXTS, SKIP_TEXTS } from '../../src/domain/checkpoints/texts.ts'
import { plural, say, sentences, strings } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import RhNotice from '../kit/RhNotice.vue'
import { visibleText } from '../kit/visible.ts'
import { t } from './strings.ts'

/** What a waiting call would delete or overwrite, and whether that could be undone. */
const { stake, hasCommits } = defineProps<{
  stake: Stake
  /** Commits are at stake as well, which the card lists by themselves. */
  hasCommits: boolean
}>()

const labels = strings({
  amount: (count: number, size: string, atLeast: boolean) => ({
    en: `At stake: ${atLeast ? 'at least ' : ''}${plural(count, 'file')}, ${size}.`,
    zh: `涉及${atLeast ? '至少' : ''} ${count} 个文件，共 ${size}。`,
  }),
  nothing: { en: 'No file would be lost.', zh: '不会丢失任何文件。' },
  nothingUncommitted: { en: 'No uncommitted change would be lost.', zh: '不会丢失未提交的修改。' },
  uncommitted: (count: number) =>
    count === 0
      ? { en: 'None has uncommitted changes.', zh: '都没有未提交的修改。' }
      : {
          en: `${count.toLocaleString('en')} ${count === 1 ? 'has' : 'have'} uncommitted changes.`,
          zh: `其中 ${count} 个有未提交的修改。`,
        },
  rebuildable: { en: 'Not saved, since a tool makes it again:', zh: '工具可以重新生成，因此不保存：' },
  recoverable: { en: 'This can be undone.', zh: '可以撤销。' },
  unrecoverable: { en: 'This cannot be undone.', zh: '无法撤销。' },
  'unknown-target': {
    en: 'What it removes cannot be saved, or cannot be told before it runs.',
    zh: '要删除的内容无法保存，或者运行之前无法确定。',
  },
  'checkpoints-off': { en: 'Checkpoints are turned off.', zh: '检查点已关闭。' },
  'other-repository': { en: 'The repository is outside the workspace.', zh: '这个仓库在工作区之外。' },
  'git-in-progress': {
    en: 'A merge or a rebase is in progress, during which an undo moves no branch.',
    zh: '有 merge 或 rebase 正在进行，这期间撤销不会移动分支。',
  },
  aboutPath: (name: string | undefined, reason: string) => ({
    en: `${name ?? 'A path'} ${reason}.`,
    zh: `${name ?? '某个路径'} ${reason}。`,
  }),
})

const isKeyOf = <Table extends object>(table: Table, key: PropertyKey): key is keyof Table => key in table

const whyNot = computed(() => {
  if (!stake.whyNot) return undefined
  const { reason, name } = stake.whyNot
  // Both tables have `too-large`. With a name it is about that file, and without one about the workspace.
  if (isKeyOf(SKIP_TEXTS, reason) && (reason !== 'too-large' || !name)) return say(SKIP_TEXTS[reason])
  if (isKeyOf(LEFT_OUT_TEXTS, reason)) return labels.aboutPath(name && visibleText(name), say(LEFT_OUT_TEXTS[reason]))
  return isKeyOf(labels, reason) ? labels[reason] : labels['unknown-target']
})

const amount = computed(() => {
  const { fileCount, bytes, atLeast = false, uncommitted, recoverable } = stake
  const nothing = hasCommits ? labels.nothingUncommitted : labels.nothing
  if (fileCount === 0) return recoverable && stake.rebuildable.length === 0 ? nothing : undefined
  const files = labels.amount(fileCount, formatBytes(bytes), atLeast)
  return sentences(files, uncommitted === undefined ? undefined : labels.uncommitted(uncommitted))
})

const verdict = computed(() => {
  if (!stake.recoverable) return labels.unrecoverable
  return stake.fileCount > 0 || hasCommits ? labels.recoverable : undefined
})
</script>

<template>
  <RhNotice :tone="stake.recoverable ? 'neutral' : 'red'">
    <p>
      {{ amount }} <strong>{{ verdict }}</strong> {{ whyNot }}
    </p>
    <p v-if="stake.names.length > 0" class="names rh-row rh-wrap">
      <CodeText v-for="name in stake.names" :key="name" :text="name" />
      <span v-if="stake.fileCount > stake.names.length">{{ t.andMore(stake.fileCount - stake.names.length) }}</span>
    </p>
    <p v-if="stake.rebuildable.length > 0" class="names rh-row rh-wrap">
      {{ labels.rebuildable }} <CodeText v-for="name in stake.rebuildable" :key="name" :text="name" />
    </p>
  </RhNotice>
</template>

<style scoped>
strong {
  font-weight: 600;
}
.names {
  gap: 0 12px;
  font-size: 12px;
}
</style>
