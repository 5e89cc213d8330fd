import { approvalChart, type Chart, type ChartEdge, edgesOf } from '../../src/machines/chart.ts'

/**
 * The states stand in one column, in the order of their definition. Edges that jump to the same state share one vertical
 * line beside it, called a rail. A general graph layout would give each edge its own curve, and a dozen of them end at the same two states.
 */
export const NODE = { width: 196, height: 30, pitch: 44 }
const RAIL_GAP = 20
const CORNER = 7
/** The distance between two edges that leave a state on the same side. */
const SPREAD = 9
/** This many edges fit beside each other along a state's height. */
const EDGES_PER_SIDE = 3

export interface DrawnEdge extends ChartEdge {
  path: string
  arrow: string
  /** Whether the edge is taken only on a failure, a timeout or an event from outside. */
  exceptional: boolean
}

export interface Drawing {
  width: number
  height: number
  /** Where the column of states begins. */
  left: number
  edges: DrawnEdge[]
}

interface Rail {
  side: 1 | -1
  /** Counts outward from the states, starting at 0. */
  level: number
}

type RowOf = (state: string) => number

/** Gives each target state its rail. Shorter rails lie nearer to the states, where they cross fewer edges. */
function railsOf(jumps: ChartEdge[], rowOf: RowOf): Map<string, Rail> {
  const lengths = new Map<string, number>()
  for (const { from, to } of jumps) lengths.set(to, Math.max(lengths.get(to) ?? 0, Math.abs(rowOf(to) - rowOf(from))))
  const targets = [...lengths].sort(([, a], [, b]) => a - b)
  return new Map(targets.map(([to], n) => [to, { side: n % 2 === 0 ? -1 : 1, level: Math.floor(n / 2) }]))
}

function straightEdge(middle: number, row: number): Pick<DrawnEdge, 'path' | 'arrow'> {
  const end = (row + 1) * NODE.pitch - 1
  return { path: `M${middle} ${row * NODE.pitch + NODE.height}V${end}`, arrow: `M${middle - 3} ${end - 4}l3 4 3-4` }
}

function edgeAlongRail(
  { side, level }: Rail,
  middle: number,
  from: number,
  to: number,
): Pick<DrawnEdge, 'path' | 'arrow'> {
  const border = middle + (side * NODE.width) / 2
  const x = border + side * (level + 1) * RAIL_GAP
  const offset = NODE.height / 2 + (1 - (level % EDGES_PER_SIDE)) * SPREAD
  const [start, end] = [from * NODE.pitch + offset, to * NODE.pitch + offset]
  const [cornerX, cornerY] = [side * CORNER, Math.sign(to - from) * CORNER]
  return {
    // The path starts at the arrowhead, so that the dashes of all edges on one rail line up.
    path: `M${border + side} ${end}H${x - cornerX}q${cornerX} 0 ${cornerX} ${-cornerY}V${start + cornerY}q0 ${-cornerY} ${-cornerX} ${-cornerY}H${border}`,
    arrow: `M${border + side * 5} ${end - 3}l${-side * 4} 3 ${side * 4} 3`,
  }
}

function draw(chart: Chart): Drawing {
  const rowOf: RowOf = (state) => chart.states.findIndex(({ id }) => id === state)
  const edges = edgesOf(chart)
  const jumps = edges.filter(({ from, to }) => rowOf(to) !== rowOf(from) + 1)
  const rails = railsOf(jumps, rowOf)
  const left = Math.ceil(rails.size / 2) * RAIL_GAP + 2
  const middle = left + NODE.width / 2
  return {
    left,
    width: 2 * middle,
    height: (chart.states.length - 1) * NODE.pitch + NODE.height,
    edges: edges.map((edge) => {
      const rail = jumps.includes(edge) ? rails.get(edge.to) : undefined
      return {
        ...edge,
        ...(rail
          ? edgeAlongRail(rail, middle, rowOf(edge.from), rowOf(edge.to))
          : straightEdge(middle, rowOf(edge.from))),
        exceptional: edge.transitions.every(({ on }) => on !== 'always' && on !== 'done'),
      }
    }),
  }
}

export const chart = approvalChart()
export const drawing = draw(chart)
