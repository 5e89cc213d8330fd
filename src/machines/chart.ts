import type { AnyStateNode } from 'xstate'
import type { ApprovalState } from '../domain/approval.ts'
import { approvalMachine } from './approval.ts'

interface ChartState {
  id: ApprovalState
  /** The stage that runs in this state. A state without one is left at once. */
  invokes?: string
  final: boolean
}

interface ChartTransition {
  from: ApprovalState
  to: ApprovalState
  /** `always`, `done`, `error`, `after`, or the name of an event. */
  on: string
  guard?: string
  /** What a row's trace calls this branch. */
  why: string
}

export interface Chart {
  id: string
  initial: ApprovalState
  states: ChartState[]
  /** Transitions with the same state and trigger are listed in the order in which they are tried. */
  transitions: ChartTransition[]
}

/** All the transitions from one state to another. */
export interface ChartEdge {
  from: ApprovalState
  to: ApprovalState
  transitions: ChartTransition[]
}

const idOf = (node: AnyStateNode): ApprovalState => node.key as ApprovalState
const nameOf = (named: unknown): string | undefined =>
  typeof named === 'string' ? named : (named as { type?: string } | undefined)?.type

function labelOf(actions: readonly unknown[]): string {
  const action = actions.find((one) => nameOf(one) === 'label') as { params: { label: string } } | undefined
  return action?.params.label ?? ''
}

/** XState names its own events like `xstate.done.actor.…`, and gives an `always` transition an empty name. */
function triggerOf(eventType: string): string {
  return /^xstate\.(\w+)/.exec(eventType)?.[1] ?? (eventType || 'always')
}

function transitionsOf(node: AnyStateNode): ChartTransition[] {
  // XState's `toDirectedGraph` is not used, because it leaves out `always` transitions.
  const definitions = [...(node.always ?? []), ...[...node.transitions.values()].flat()]
  return definitions.flatMap(({ target = [], eventType, guard, actions }) =>
    target.map((next) => ({
      from: idOf(node),
      to: idOf(next),
      on: triggerOf(String(eventType)),
      guard: nameOf(guard),
      why: labelOf(actions),
    })),
  )
}

/** The approval statechart as plain data, read from the machine's definition so that no drawing of it can drift. */
export function approvalChart(): Chart {
  const { id, root } = approvalMachine
  const nodes: AnyStateNode[] = Object.values(root.states)
  return {
    id,
    initial: root.initial.target[0]?.key as ApprovalState,
    states: nodes.map((node) => ({
      id: idOf(node),
      invokes: nameOf(node.invoke[0]?.src),
      final: node.type === 'final',
    })),
    transitions: nodes.flatMap(transitionsOf),
  }
}

export function edgesOf({ transitions }: Chart): ChartEdge[] {
  const edges = new Map<string, ChartEdge>()
  for (const transition of transitions) {
    const { from, to } = transition
    const edge = edges.get(`${from} ${to}`) ?? { from, to, transitions: [] }
    edge.transitions.push(transition)
    edges.set(`${from} ${to}`, edge)
  }
  return [...edges.values()]
}
