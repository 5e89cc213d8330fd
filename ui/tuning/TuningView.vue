<script setup lang="ts">
import { computed, ref } from 'vue'
import { FIELDS, valueAt } from '../../src/domain/settings/schema.ts'
import { type GateLimits, LIMIT_NAMES, limitsIn } from '../../src/domain/tuning.ts'
import { saveOwnChange } from '../control/loosened.ts'
import { useSessionId } from '../host/session.ts'
import { host } from '../host/state.ts'
import { say } from '../i18n.ts'
import { keptRef } from '../kit/kept.ts'
import RhButton from '../kit/RhButton.vue'
import RhLoaded from '../kit/RhLoaded.vue'
import RhNotice from '../kit/RhNotice.vue'
import RhSection from '../kit/RhSection.vue'
import { useConfig } from '../server/config.ts'
import { useAction } from '../server/resource.ts'
import { useEditor } from '../settings/editor.ts'
import FieldControl from '../settings/FieldControl.vue'
import { formatValue, labelOf } from '../settings/options.ts'
import SettingRow from '../settings/SettingRow.vue'
import { t } from './strings.ts'
import TuningResult from './TuningResult.vue'

const sessionId = useSessionId()

const LIMITS = LIMIT_NAMES.flatMap((name) =>
  FIELDS.filter((field) => field.name === name).map((field) => ({ name, field })),
)

const config = useConfig()
const sessionConfig = useConfig(() => sessionId)
const overridden = computed(() => Object.keys(limitsIn(sessionConfig.data?.overrides ?? {})).map(labelOf))

/** The values that differ from the saved ones. */
const draft = keptRef<Partial<GateLimits>>('tuning draft', {})
const applied = ref(false)
const action = useAction()

const savedValueOf = (name: string): unknown => valueAt(config.data?.settings ?? {}, name)

const editor = useEditor({
  key: () => 'tuning',
  valueOf: (name) => valueAt(draft.value, name) ?? savedValueOf(name),
  write(name, value) {
    applied.value = false
    draft.value = limitsIn({ ...draft.value, [name]: value === savedValueOf(name) ? undefined : value })
  },
})

const hasChanges = computed(() => LIMIT_NAMES.some((name) => name in draft.value || editor.isUnsaved(name)))
const canApply = computed(() => hasChanges.value && !editor.hasErrors() && !action.busy)

const apply = (): Promise<void> =>
  action.run(async () => {
    await saveOwnChange(draft.value)
    await config.reload()
    draft.value = {}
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
          <div>
            <SettingRow
              v-for="{ name, field } in LIMITS"
              :key="name"
              :label="say(field.label)"
              :help="say(field.help)"
              :error="editor.errorOf(name)"
            >
              <template #beside>
                <RhButton v-if="name in draft" kind="ghost" @click="editor.save(name, settings[name])">{{
                  t.backTo(formatValue(name, settings[name]))
                }}</RhButton>
              </template>
              <FieldControl :field="field" :editor="editor" />
            </SettingRow>
          </div>
        </RhSection>
        <TuningResult
          :saved="limitsIn(settings)"
          :proposed="{ ...limitsIn(settings), ...draft }"
          @budget="editor.save('aiBudgetCalls', $event)"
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
/* The labels are narrower than on the settings page, so that each input stays beside its name. */
.columns :deep(.words) {
  flex-basis: 140px;
}
@container tab (width < 720px) {
  .columns {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
