<script setup lang="ts">
import { computed } from 'vue'
import { FIELDS, valueAt } from '../../src/domain/settings/schema.ts'
import ProjectRules from '../control/ProjectRules.vue'
import { useSessionId } from '../host/session.ts'
import { host } from '../host/state.ts'
import { keptRef } from '../kit/kept.ts'
import RhButton from '../kit/RhButton.vue'
import RhSelect from '../kit/RhSelect.vue'
import { common } from '../kit/strings.ts'
import { useOverrides } from '../server/config.ts'
import ClearHistory from './ClearHistory.vue'
import { useForm } from './form.ts'
import SettingExtras from './SettingExtras.vue'
import SettingsForm from './SettingsForm.vue'
import { t } from './strings.ts'

const sessionId = useSessionId()
const overrides = useOverrides()
const target = keptRef<'all' | 'session'>('settings scope', 'all')
const form = useForm(() => (target.value === 'session' ? sessionId : undefined))

const fields = computed(() =>
  FIELDS.filter(({ name, place, global }) => {
    const belongsHere = place === 'daily' || place === 'delegate'
    // A session's advanced setting can only be set through the HTTP route. It is listed here so that it can be reset.
    return target.value === 'all'
      ? belongsHere
      : !global && (belongsHere || valueAt(overrides.value, name) !== undefined)
  }),
)
</script>

<template>
  <div class="rh-page">
    <p class="target rh-row">
      <span class="rh-muted">{{ t.appliesTo }}</span>
      <RhSelect
        v-model="target"
        :label="t.appliesTo"
        :options="[
          { value: 'all', label: common.allSessions },
          { value: 'session', label: t.sessionOnly },
        ]"
      />
    </p>
    <SettingsForm :fields="fields" :form="form">
      <template #below="{ setting }"><SettingExtras :setting="setting" :form="form" /></template>
      <template #end="{ section }"><ProjectRules v-if="section === 'chain'" /></template>
    </SettingsForm>
    <template v-if="form.config.data">
      <ClearHistory class="clear" />
      <p class="rh-row rh-wrap">
        <span class="advanced rh-muted">{{
          t.advancedAt(host.openPluginPage ? t.onPluginsPage : t.inHostSettings)
        }}</span>
        <RhButton v-if="host.openPluginPage" @click="host.openPluginPage">{{ t.openAdvanced }}</RhButton>
      </p>
    </template>
  </div>
</template>

<style scoped>
.target {
  margin: -4px 0 -8px;
}
.advanced {
  flex: 1 1 240px;
}
.clear {
  margin: -24px 0 -16px;
}
</style>
