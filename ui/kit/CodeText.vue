<script setup lang="ts">
import { h, type VNodeChild } from 'vue'
import type { Span } from '../../src/domain/risk.ts'
import { type Piece, piecesOf } from './visible.ts'

const { text, spans = [], block } = defineProps<{ text: string; spans?: readonly Span[]; block?: boolean }>()

function draw(piece: Piece): VNodeChild {
  const content = piece.escaped ? h('span', { class: 'rh-escaped' }, piece.text) : piece.text
  return piece.marked ? h('mark', [content]) : content
}
// This is a render function, because in a template the formatter's line breaks would become spaces in the command.
const Pieces = (): VNodeChild => piecesOf(text, spans).map(draw)
</script>

<template>
  <code class="code rh-mono" :class="{ block }"><Pieces /></code>
</template>

<style scoped>
/* Right-to-left letters would otherwise move the words around them. */
.code {
  direction: ltr;
  unicode-bidi: isolate-override;
}
.block {
  display: block;
  padding: 8px 12px;
  border-radius: 10px;
  background: var(--rh-well);
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
.code :deep(mark) {
  border-radius: 3px;
  background: color-mix(in srgb, var(--dsw-alias-state-error-primary) 14%, transparent);
  color: color-mix(in srgb, var(--dsw-alias-state-error-primary) 80%, var(--rh-text));
  font-weight: 600;
}
.code :deep(.rh-escaped) {
  margin: 0 1px;
  padding: 0 3px;
  border: 1px solid var(--dsw-alias-state-warn-primary);
  border-radius: 4px;
  color: var(--dsw-alias-state-warn-label);
  font-size: 10px;
}
</style>
