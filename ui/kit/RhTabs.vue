<script setup lang="ts">
/** A row of tabs, which the arrow keys go through. A tab with `news` has a dot, and that text for a screen reader. */
const { tabs } = defineProps<{ label: string; tabs: readonly { id: string; label: string; news?: string }[] }>()
const current = defineModel<string>({ required: true })

function step(event: KeyboardEvent, by: number): void {
  const index = (tabs.findIndex(({ id }) => id === current.value) + by + tabs.length) % tabs.length
  current.value = tabs[index]?.id ?? current.value
  ;(event.currentTarget as HTMLElement).querySelectorAll('button')[index]?.focus()
}
</script>

<template>
  <div
    class="tabs"
    role="tablist"
    :aria-label="label"
    @keydown.left="step($event, -1)"
    @keydown.right="step($event, 1)"
  >
    <button
      v-for="tab in tabs"
      :key="tab.id"
      type="button"
      role="tab"
      :aria-selected="tab.id === current"
      :tabindex="tab.id === current ? 0 : -1"
      :title="tab.news"
      @click="current = tab.id"
    >
      {{ tab.label }}<span v-if="tab.news" class="rh-dot" data-tone="blue" />
    </button>
  </div>
</template>

<style scoped>
.tabs {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
}
button {
  display: flex;
  align-items: center;
  gap: 4px;
  padding: 4px 12px;
  border-radius: 14px;
  color: var(--rh-text-3);
  font-weight: 500;
}
button:hover {
  color: var(--rh-text);
}
[aria-selected='true'] {
  background: var(--rh-hover);
  color: var(--rh-text);
}
.rh-dot {
  width: 6px;
  height: 6px;
}
@container tab (width < 480px) {
  button {
    padding: 4px 6px;
  }
}
</style>
