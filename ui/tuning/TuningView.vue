<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { FIELDS } from '../../src/domain/settings/schema.ts'
import { type GateLimits, LIMIT_NAMES, type LimitName, limitsIn } from '../../src/domain/tuning.ts'
import { host } from '../host/state.ts'
import { say } from '../i18n.ts'
import RhButton from '../kit/RhButton.vue'
import RhLoaded from '../kit/RhLoaded.vue'
import RhNotice from '../kit/RhNotice.vue'
import RhSection from '../kit/RhSection.vue'
import { saveSettings, useConfig } from '../server/config.ts'
import { useAction } from '../server/resource.ts'
import FieldControl from '../settings/FieldControl.vue'
import { formatValue, labelOf } from '../settings/options.ts'
import SettingRow from '../settings/SettingRow.vue'
import { t } from './strings.ts'
import TuningResult from './TuningResult.vue'

const LIMITS = LIMIT_NAMES.flatMap((name) =>
  FIELDS.filter((field) => field.name === name).map((field) => ({ name, field })),
)

const config = useConfig()
const sessionConfig = useConfig(() => host.sessionId)
const overridden = computed(() => Object.keys(limitsIn(sessionConfig.data?.overrides ?? {})).map(labelOf))

/** The values that differ from the saved ones. */
const draft = ref<Partial<GateLimits>>({})
const errors = reactive(new Map<LimitName, string>())
/** An input hands over its value only on blur, and Apply must take the click that causes that blur. */
const typing = ref(false)
const applied = ref(false)
const action = useAction()

function propose(name: LimitName, value: number): void {
  errors.delete(name)
  applied.value = false
  draft.value = limitsIn({ ...draft.value, [name]: value === config.data?.settings[name] ? undefined : value })
}

const canApply = computed(
  () => (typing.value || Object.keys(draft.value).length > 0) && errors.size === 0 && !action.busy,
)

const apply = (): Promise<void> =>
  action.run(async () => {
    config.data = await saveSettings(draft.value)
    draft.value = {}
    typing.value = false
    applied.value = true
  })
</script>

<template>
  <div class="rh-page">
    <RhLoaded v-slot="{ data: { settings } }" :resource="config">
      <div class="columns">
        <RhSection :title="t.limits" :help="t.limitsHelp">
          <template #actions
            ><RhButton kind="primary" :disabled="!canApply" @click="apply">{{ t.apply }}</RhButton></template
          >
          <RhNotice v-if="action.error">{{ action.error }}</RhNotice>
          <RhNotice v-else-if="applied" tone="green">{{ t.applied }}</RhNotice>
          <RhNotice v-if="overridden.length > 0" tone="yellow">{{
            t.overridden(new Intl.ListFormat(host.language).format(overridden))
          }}</RhNotice>
          <div @input="typing = true">
            <SettingRow
              v-for="{ name, field } in LIMITS"
              :key="name"
              :label="say(field.label)"
              :help="say(field.help)"
              :error="errors.get(name)"
              :reset="name in draft ? t.backTo(formatValue(name, settings[name])) : ''"
              @reset="propose(name, settings[name])"
            >
              <FieldControl
                :field="field"
                :value="draft[name] ?? settings[name]"
                @save="propose(name, Number($event))"
                @refuse="errors.set(name, $event)"
              />
            </SettingRow>
          </div>
        </RhSection>
        <TuningResult
          :saved="limitsIn(settings)"
          :proposed="{ ...limitsIn(settings), ...draft }"
          @budget="propose('aiBudgetCalls', $event)"
        />
      </div>
    </RhLoaded>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: 24px 32px;
}
/* Narrower than on the settings page, so that each input stays beside its name. */
.columns :deep(.words) {
  flex-basis: 140px;
}
@container tab (width < 720px) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
