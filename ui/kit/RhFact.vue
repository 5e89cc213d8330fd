<script setup lang="ts">
/** One line of a `<dl class="rh-facts">`. */
defineProps<{ name: string }>()
</script>

<template>
  <dt>{{ name }}</dt>
  <dd><slot /></dd>
</template>
