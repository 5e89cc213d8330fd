<script setup lang="ts">
import { computed } from 'vue'
import { valueAt } from '../../src/domain/settings/schema.ts'
import CodeText from '../kit/CodeText.vue'
import { useOverrides } from '../server/config.ts'
import type { Form } from './form.ts'
import { t } from './strings.ts'

/** Lists the always-ask rules that apply to this session beside those in the box being edited. */
const { name, form } = defineProps<{ name: string; form: Form }>()

const overrides = useOverrides()
const rules = computed(() => {
  const otherLayer = form.session() ? form.shared.data?.settings : overrides.value
  return (valueAt(otherLayer ?? {}, name) ?? []) as string[]
})
</script>

<template>
  <p v-if="rules.length > 0" class="rh-row rh-wrap rh-muted">
    {{ form.session() ? t.sharedRules : t.sessionRules }}
    <CodeText v-for="rule in rules" :key="rule" class="rh-chip" :text="rule" />
  </p>
</template>
