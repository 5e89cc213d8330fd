<script setup lang="ts">
import { computed } from 'vue'
import ConfirmButton from '../kit/ConfirmButton.vue'
import RhBadge from '../kit/RhBadge.vue'
import RhButton from '../kit/RhButton.vue'
import { useAction } from '../server/resource.ts'
import { addsUp, type Form } from './form.ts'
import { t } from './strings.ts'

/** Says where the value of a row comes from, and offers the one step that changes that. With `keys`, `name` is a group. */
const { name, keys, form } = defineProps<{ name: string; keys?: string[]; form: Form }>()

const names = computed(() => keys?.map((key) => `${name}.${key}`) ?? [name])
const isRuleList = computed(() => addsUp(name))
const isOverridden = computed(() => form.isOverridden(names.value))

/** A group is saved in one write, so that a provider is never left with another provider's model. */
function rowValue(valueOf: (setting: string) => unknown): unknown {
  return keys ? Object.fromEntries(keys.map((key) => [key, valueOf(`${name}.${key}`)])) : valueOf(name)
}

interface Step {
  label: string
  apply: () => Promise<void>
}

// Beside "This session has its own value" the button always concerns that value, never the shared one.
const step = computed((): Step | undefined => {
  const removal = rowValue(() => null)
  if (isOverridden.value)
    return { label: isRuleList.value ? t.removeOwnRules : t.inherit, apply: () => form.removeOverride(name, removal) }
  if (!form.session())
    return form.isSaved(names.value) ? { label: t.reset, apply: () => form.save(name, removal) } : undefined
  if (isRuleList.value || names.value.some((setting) => form.valueOf(setting) === undefined)) return undefined
  return { label: t.pin, apply: () => form.save(name, rowValue(form.valueOf)) }
})

const action = useAction()
const takeStep = ({ apply }: Step): Promise<void> => action.run(apply)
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
