import type { setupDevToolsPlugin } from '@vue/devtools-api'
import type { Approval } from '../approval/words.ts'

export type DevtoolsApi = Parameters<Parameters<typeof setupDevToolsPlugin>[1]>[0]

export const INSPECTOR_ID = 'review-hub:actors'
const LAYER_ID = 'review-hub:transitions'

/** DevTools has no access to the host's theme. */
const COLORS = { live: 0xb45309, done: 0x6b7280, layer: 0x4176e6, text: 0xffffff }

const stateOf = (approval: Approval): string => ('state' in approval ? approval.state : 'done')
const labelOf = ({ toolName, argsSummary }: Approval): string => `${toolName} ${argsSummary}`.slice(0, 80)

/** Adds a DevTools inspector with a node for each approval. A node's tag is the state, and its details are the fields. */
export function addInspector(api: DevtoolsApi, approvals: () => Approval[]): void {
  api.addInspector({ id: INSPECTOR_ID, label: 'Approvals', icon: 'verified-user' })
  api.addTimelineLayer({ id: LAYER_ID, label: 'Approval transitions', color: COLORS.layer })

  api.on.getInspectorTree((payload) => {
    if (payload.inspectorId !== INSPECTOR_ID) return
    const filter = payload.filter.toLowerCase()
    payload.rootNodes = approvals()
      .filter((approval) => `${labelOf(approval)} ${stateOf(approval)}`.toLowerCase().includes(filter))
      .map((approval) => {
        const backgroundColor = 'state' in approval ? COLORS.live : COLORS.done
        const tags = [{ label: stateOf(approval), textColor: COLORS.text, backgroundColor }]
        return { id: approval.id, label: labelOf(approval), tags }
      })
  })

  api.on.getInspectorState((payload) => {
    const approval = payload.inspectorId === INSPECTOR_ID && approvals().find(({ id }) => id === payload.nodeId)
    if (!approval) return
    const { trace, ...facts } = approval
    payload.state = {
      actor: [{ key: 'state', value: stateOf(approval) }],
      context: Object.entries(facts).map(([key, value]: [string, unknown]) => ({ key, value })),
      trace: trace.map((step, n) => ({ key: `${n} ${step.state}`, value: step })),
    }
  })
}

/** Adds the steps of `approval` to the DevTools timeline, starting at index `first`. */
export function addTransitions(api: DevtoolsApi, approval: Approval, first: number): void {
  const { id, sessionId, trace } = approval
  const startedAt = 'state' in approval ? approval.startedAt : approval.ts - approval.decisionMs
  for (const [n, { state, at, why }] of trace.entries()) {
    if (n < first) continue
    const from = trace[n - 1]?.state
    api.addTimelineEvent({
      layerId: LAYER_ID,
      event: {
        time: startedAt + at,
        title: from ? `${from} → ${state}` : state,
        subtitle: labelOf(approval),
        groupId: id,
        logType: why === 'failed' ? 'error' : 'default',
        data: { id, sessionId, from, to: state, why },
      },
    })
  }
}
