<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import type { Diff, DiffLine } from '../../src/domain/checkpoints/diff.ts'
import { plural, strings } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import RhBadge from '../kit/RhBadge.vue'
import RhButton from '../kit/RhButton.vue'
import RhNotice from '../kit/RhNotice.vue'
import { useAction } from '../server/resource.ts'

const { diff, reveal } = defineProps<{
  diff: Diff
  /** Fetches the same diff without its masks. */
  reveal?: () => Promise<Diff>
  /** Leaves out the path, for a list that already names the file. */
  unnamed?: boolean
}>()

const t = strings({
  created: { en: 'New file', zh: '新文件' },
  deleted: { en: 'Deleted', zh: '删除' },
  maskedValueChanged: { en: 'masked value changed', zh: '被隐藏的值有变化' },
  reveal: { en: 'Show masked text', zh: '显示被隐藏的内容' },
  mask: { en: 'Mask again', zh: '重新隐藏' },
  cut: { en: 'The change is too long to show whole.', zh: '改动太长，未能全部显示。' },
  same: { en: 'No line differs.', zh: '没有任何一行发生变化。' },
  noNewline: { en: 'no line break at the end', zh: '末尾无换行' },
  'to-lf': { en: 'Line breaks become LF', zh: '换行符改为 LF' },
  'to-crlf': { en: 'Line breaks become CRLF', zh: '换行符改为 CRLF' },
  more: (count: number) => ({ en: `Show more (${plural(count, 'line')} left)`, zh: `显示更多（还有 ${count} 行）` }),
})

const LINES_AT_ONCE = 500
const SIGNS: Record<DiffLine['kind'], string> = { add: '+', remove: '−', context: '' }
const TONES = { add: 'green', remove: 'red', context: undefined }

const revealed = shallowRef<Diff>()
const revealing = useAction()
// The text is compared, since a list that is fetched again gives a new object for the same diff.
watch(
  () => JSON.stringify(diff),
  () => (revealed.value = undefined),
)

async function toggleMasks(): Promise<void> {
  revealed.value = revealed.value ? undefined : await reveal?.()
}

const limit = ref(LINES_AT_ONCE)
const lines = computed(() =>
  (revealed.value ?? diff).hunks.flatMap((hunk, place) =>
    hunk.lines.map((line, index) => ({ ...line, afterGap: place > 0 && index === 0 })),
  ),
)
</script>

<template>
  <figure class="diff">
    <figcaption class="rh-row rh-wrap">
      <template v-if="!unnamed">
        <CodeText class="rh-grow path" :text="diff.path" />
        <RhBadge v-if="diff.created" tone="green">{{ t.created }}</RhBadge>
        <RhBadge v-if="diff.deleted" tone="red">{{ t.deleted }}</RhBadge>
      </template>
      <RhBadge v-if="diff.lineBreaks" tone="yellow">{{ t[diff.lineBreaks] }}</RhBadge>
      <span class="total rh-mono" data-tone="green">+{{ diff.added }}</span>
      <span class="total rh-mono" data-tone="red">−{{ diff.removed }}</span>
      <RhButton
        v-if="diff.masked && reveal"
        class="reveal"
        :disabled="revealing.busy"
        @click="revealing.run(toggleMasks)"
        >{{ revealed ? t.mask : t.reveal }}</RhButton
      >
    </figcaption>
    <RhNotice v-if="revealing.error">{{ revealing.error }}</RhNotice>
    <p v-if="lines.length === 0" class="note rh-muted">{{ t.same }}</p>
    <table v-else class="rh-mono">
      <tbody>
        <tr
          v-for="(line, index) in lines.slice(0, limit)"
          :key="index"
          :class="{ gap: line.afterGap }"
          :data-tone="TONES[line.kind]"
        >
          <td class="number">{{ line.oldLine }}</td>
          <td class="number">{{ line.newLine }}</td>
          <td class="sign">{{ SIGNS[line.kind] }}</td>
          <td class="text">
            <CodeText class="line" :text="line.text" />
            <RhBadge v-if="line.maskedValueChanged" class="ending" tone="yellow">{{ t.maskedValueChanged }}</RhBadge>
            <span v-if="line.noNewline" class="ending rh-muted">{{ t.noNewline }}</span>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="lines.length > limit" class="note">
      <RhButton @click="limit += LINES_AT_ONCE">{{ t.more(lines.length - limit) }}</RhButton>
    </p>
    <p v-else-if="diff.cut" class="note rh-muted">{{ t.cut }}</p>
  </figure>
</template>

<style scoped>
.diff {
  flex: none;
  border: 1px solid var(--rh-line);
  border-radius: 10px;
  overflow: hidden;
}
figcaption {
  gap: 2px 8px;
  padding: 6px 12px;
  background: var(--rh-well);
}
.path {
  min-width: 50%;
  overflow-wrap: anywhere;
}
.total,
[data-tone] > .sign {
  color: var(--rh-tone-text);
}
.reveal {
  height: 22px;
  margin-left: auto;
}
.note {
  padding: 8px 12px;
}
table {
  width: 100%;
  border-collapse: collapse;
}
tr[data-tone] {
  background: var(--rh-tone-pale);
}
.gap {
  border-top: 6px double var(--rh-line);
}
td {
  padding: 0 0 0 8px;
  vertical-align: top;
  white-space: nowrap;
}
.number,
.sign {
  color: var(--rh-text-3);
  text-align: end;
  user-select: none;
}
.number {
  min-width: calc(2ch + 8px);
}
.text {
  width: 100%;
  padding-right: 8px;
  white-space: normal;
}
.line {
  white-space: pre-wrap;
  overflow-wrap: anywhere;
  tab-size: 4;
}
.ending {
  margin-left: 8px;
  font-family: var(--dsw-font-family);
  user-select: none;
}
</style>
