<script setup lang="ts">
import { computed } from 'vue'
import { type GitLine, itemsOf } from '../../src/domain/checkpoints/git-lines.ts'
import { say } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import { visibleText } from '../kit/visible.ts'
import { t } from './strings.ts'

/** Sentences about a repository, each with its commits or files. */
const { lines } = defineProps<{ lines: GitLine[] }>()

const shown = computed(() => lines.map((line) => ({ ...line, ...itemsOf(line) })))
</script>

<template>
  <ul class="lines">
    <li v-for="({ text, isWarning, items, unlisted }, index) in shown" :key="index">
      <p :data-tone="isWarning && 'yellow'" :class="{ warning: isWarning }">{{ visibleText(say(text)) }}</p>
      <ul v-if="items.length > 0" class="items">
        <li v-for="(item, place) in items" :key="place" class="item">
          <span v-if="item.id" class="id rh-mono rh-muted">
            <span v-if="item.sign" class="sign" :data-tone="item.sign === '+' ? 'green' : 'red'">{{ item.sign }}</span>
            {{ item.id }}
          </span>
          <bdi v-if="item.id">{{ visibleText(item.text) }}</bdi>
          <CodeText v-else :text="item.text" />
        </li>
        <li v-if="unlisted > 0" class="rh-muted">{{ t.andMore(unlisted) }}</li>
      </ul>
    </li>
  </ul>
</template>

<style scoped>
.lines {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  overflow-wrap: anywhere;
}
.warning,
.sign {
  color: var(--rh-tone-text);
}
.items {
  padding-left: 12px;
  font-size: 12px;
}
.item {
  display: flex;
  align-items: baseline;
  gap: 8px;
}
.id {
  flex: none;
}
</style>
