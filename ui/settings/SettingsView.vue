<script setup lang="ts">
import { computed, ref } from 'vue'
import { FIELDS, valueAt } from '../../src/domain/settings/schema.ts'
import SettingExtras from '../control/SettingExtras.vue'
import { host } from '../host/state.ts'
import RhSelect from '../kit/RhSelect.vue'
import { common } from '../kit/strings.ts'
import { overrides, settings } from '../server/config.ts'
import ClearHistory from './ClearHistory.vue'
import { useForm } from './form.ts'
import NotificationPermission from './NotificationPermission.vue'
import SettingsForm from './SettingsForm.vue'
import { t } from './strings.ts'

const target = ref<'all' | 'session'>('all')
const form = useForm(() => (target.value === 'session' ? host.sessionId : undefined))

const fields = computed(() =>
  FIELDS.filter(({ name, place, global }) => {
    const belongsHere = place === 'daily' || place === 'delegate'
    // An advanced setting that was overridden through the route can be reset nowhere else.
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
      <template #below="{ setting }">
        <SettingExtras :setting="setting" :form="form" />
        <NotificationPermission v-if="setting === 'notifications' && settings.notifications" />
      </template>
    </SettingsForm>
    <template v-if="form.config.data">
      <ClearHistory class="clear" />
      <p class="rh-muted">{{ t.advancedAt }}</p>
    </template>
  </div>
</template>

<style scoped>
.target {
  margin: -4px 0 -8px;
}
.clear {
  margin: -24px 0 -16px;
}
</style>
