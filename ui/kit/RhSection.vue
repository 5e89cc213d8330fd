<script setup lang="ts">
const { help = '' } = defineProps<{ title: string; help?: string }>()
</script>

<template>
  <section class="rh-stack" :aria-label="title">
    <header class="rh-row">
      <div class="rh-grow">
        <h3>{{ title }}</h3>
        <p v-if="help" class="rh-muted">{{ help }}</p>
      </div>
      <slot name="actions" />
    </header>
    <slot />
  </section>
</template>

<style scoped>
h3 {
  font-size: 14px;
  font-weight: 600;
  line-height: 22px;
}
</style>
