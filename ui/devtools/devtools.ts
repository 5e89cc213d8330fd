import { setupDevToolsPlugin } from '@vue/devtools-api'
import { type App, computed, createApp, onScopeDispose, watch } from 'vue'
import type { Approval } from '../approval/words.ts'
import { mainSettings } from '../server/config.ts'
import { useMirror } from '../server/mirror.ts'
import { addInspector, addTransitions, type DevtoolsApi, INSPECTOR_ID } from './inspector.ts'

const NAME = 'Review Hub'

/** Shows the approval actors in Vue DevTools while the `devtools` setting is on. */
export function feedDevtools(): void {
  const live = useMirror((mirror) => mirror.live)
  const recent = useMirror((mirror) => mirror.recent)
  const isOn = computed(() => mainSettings.value.devtools)
  const approvals = computed((): Approval[] =>
    isOn.value ? [...live.value, ...recent.value.map(({ row }) => row)] : [],
  )
  let app: App | undefined
  let api: DevtoolsApi | undefined

  /** DevTools needs one lasting app for a plugin. The panel's apps are mounted and unmounted, so an empty one is made. */
  function connect(): App {
    const anchor = createApp({ name: NAME, render: () => null })
    anchor.mount(document.createElement('div'))
    setupDevToolsPlugin({ id: 'review-hub', label: NAME, packageName: 'dsh-review-hub', app: anchor }, (given) => {
      // DevTools repeats this callback each time the app is selected, but the inspector must be added only once.
      if (!api) addInspector(given, () => approvals.value)
      api = given
    })
    return anchor
  }

  watch(isOn, (on) => on && (app ??= connect()), { immediate: true })
  onScopeDispose(() => app?.unmount())

  watch(approvals, (all, before) => {
    if (!api) return
    const reported = new Map(before.map(({ id, trace }) => [id, trace.length]))
    for (const approval of all) addTransitions(api, approval, reported.get(approval.id) ?? 0)
    api.sendInspectorTree(INSPECTOR_ID)
    api.sendInspectorState(INSPECTOR_ID)
  })
}
