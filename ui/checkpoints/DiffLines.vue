<script setup lang="ts">
import { ref } from 'vue'
import { type DiffLine, followsGap } from '../../src/domain/checkpoints/diff.ts'
import { plural, strings } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import RhBadge from '../kit/RhBadge.vue'
import RhButton from '../kit/RhButton.vue'

/** The lines of a diff. `cut` says that the change has more. */
defineProps<{ lines: DiffLine[]; cut?: boolean }>()

const t = strings({
  maskedValueChanged: { en: 'masked value changed', zh: '被隐藏的值有变化' },
  cut: { en: 'The change is too long to show whole.', zh: '改动太长，未能全部显示。' },
  same: { en: 'No line differs.', zh: '没有任何一行发生变化。' },
  noNewline: { en: 'no line break at the end', zh: '末尾无换行' },
  more: (count: number) => ({ en: `Show more (${plural(count, 'line')} left)`, zh: `显示更多（还有 ${count} 行）` }),
})

const LINES_AT_ONCE = 500
const SIGNS: Record<DiffLine['kind'], string> = { add: '+', remove: '−', context: '' }
const TONES = { add: 'green', remove: 'red', context: undefined }

const limit = ref(LINES_AT_ONCE)
</script>

<template>
  <p v-if="lines.length === 0 && !cut" class="note rh-muted">{{ t.same }}</p>
  <table v-else class="rh-mono">
    <tbody>
      <tr
        v-for="(line, index) in lines.slice(0, limit)"
        :key="index"
        :class="{ gap: followsGap(lines, index) }"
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
  <p v-else-if="cut" class="note rh-muted">{{ t.cut }}</p>
</template>

<style scoped>
[data-tone] > .sign {
  color: var(--rh-tone-text);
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
