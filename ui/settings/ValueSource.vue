<script setup lang="ts">
import { computed } from 'vue'
import ConfirmButton from '../kit/ConfirmButton.vue'
import RhBadge from '../kit/RhBadge.vue'
import RhButton from '../kit/RhButton.vue'
import { useAction } from '../server/resource.ts'
import { addsUp, type Form } from './form.ts'
import { t } from './strings.ts'

/** Says where the value of a row comes from, and offers the one step that changes that. A row may hold several settings. */
const { names, form } = defineProps<{ names: string[]; form: Form }>()

const isRuleList = computed(() => names.some(addsUp))
const isOverridden = computed(() => form.isOverridden(names))

interface Step {
  label: string
  apply: (name: string) => Promise<void>
}

// Beside "This session has its own value" the button always concerns that value, never the shared one.
const step = computed((): Step | undefined => {
  if (isOverridden.value) return { label: isRuleList.value ? t.removeOwnRules : t.inherit, apply: form.removeOverride }
  if (!form.session())
    return form.isSaved(names) ? { label: t.reset, apply: (name) => form.save(name, null) } : undefined
  if (isRuleList.value || names.some((name) => form.valueOf(name) === undefined)) return undefined
  return { label: t.pin, apply: (name) => form.save(name, form.valueOf(name)) }
})

const action = useAction()
const takeStep = ({ apply }: Step): Promise<void> => action.run(() => Promise.all(names.map(apply)))
</script>

<template>
  <RhBadge v-if="isOverridden" tone="blue">{{ isRuleList ? t.hasOwnRules : t.overridden }}</RhBadge>
  <ConfirmButton
    v-if="step && isRuleList"
    kind="ghost"
    :steps="[step.label, t.confirmRemoveRules]"
    @confirm="takeStep(step)"
  />
  <RhButton v-else-if="step" kind="ghost" :disabled="action.busy" @click="takeStep(step)">{{ step.label }}</RhButton>
  <span v-if="action.error" class="rh-muted rh-error" role="alert">{{ action.error }}</span>
</template>
