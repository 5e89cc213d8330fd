<script setup lang="ts">
import { computed } from 'vue'
import type { ModelRef } from '../../src/domain/approval.ts'
import type { ModelsReply } from '../../src/domain/wire.ts'
import RhButton from '../kit/RhButton.vue'
import RhSelect from '../kit/RhSelect.vue'
import type { Resource } from '../server/resource.ts'
import { t } from './strings.ts'
import TextInput from './TextInput.vue'

const { lane, catalogue } = defineProps<{ lane: ModelRef; catalogue: Resource<ModelsReply> }>()
const emit = defineEmits<{ save: [lane: ModelRef] }>()

const providers = computed(() => catalogue.data?.providers ?? [])
const modelsOf = (provider: string): { id: string; name: string }[] =>
  providers.value.find(({ id }) => id === provider)?.models ?? []

/** A saved choice stays among the options when the catalogue no longer lists it. */
function optionsOf(listed: { id: string; name: string }[], chosen: string): { value: string; label: string }[] {
  const unlisted = listed.some(({ id }) => id === chosen) ? [] : [{ id: chosen, name: chosen || t.follow }]
  return [...listed, ...unlisted].map(({ id, name }) => ({ value: id, label: name }))
}

const chooseProvider = (provider: string): void => emit('save', { provider, model: modelsOf(provider)[0]?.id ?? '' })
const chooseModel = (model: string): void => emit('save', { provider: lane.provider, model })
</script>

<template>
  <div v-if="catalogue.data ?? catalogue.error" class="picker rh-row rh-wrap">
    <RhSelect
      v-if="providers.length > 0"
      :label="t.provider"
      :model-value="lane.provider"
      :options="optionsOf([{ id: '', name: t.follow }, ...providers], lane.provider)"
      @update:model-value="chooseProvider"
    />
    <TextInput
      v-else
      :label="t.provider"
      :placeholder="t.provider"
      :value="lane.provider"
      @save="$emit('save', { provider: $event, model: lane.model })"
    />
    <RhSelect
      v-if="modelsOf(lane.provider).length > 0"
      :label="t.lane"
      :model-value="lane.model"
      :options="optionsOf(modelsOf(lane.provider), lane.model)"
      @update:model-value="chooseModel"
    />
    <TextInput
      v-else-if="lane.provider || lane.model || providers.length === 0"
      :label="t.lane"
      :placeholder="t.lane"
      :value="lane.model"
      @save="chooseModel"
    />
    <RhButton kind="ghost" icon="refresh" :label="t.refresh" @click="catalogue.reload" />
  </div>
</template>

<style scoped>
.picker {
  gap: 6px;
}
</style>
