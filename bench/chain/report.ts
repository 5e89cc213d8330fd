import { availableParallelism, cpus } from 'node:os'
import { type Figure, median } from './measure.ts'

const round = (value: number): number => (Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(3)))

function judge(value: number, target: NonNullable<Figure['target']>): { target: string; met: boolean } {
  if ('atLeast' in target) return { target: `≥ ${target.atLeast}`, met: value >= target.atLeast }
  if ('atMost' in target) return { target: `≤ ${target.atMost}`, met: value <= target.atMost }
  return { target: `= ${target.exactly}`, met: value === target.exactly }
}

interface Summary {
  median: number
  min: number
  max: number
  unit: string
  target?: string
  met?: boolean
}

function summarize({ samples, unit, target }: Figure): Summary {
  const middle = median(samples)
  const spread = { min: round(Math.min(...samples)), max: round(Math.max(...samples)) }
  return { median: round(middle), ...spread, unit, ...(target && judge(middle, target)) }
}

const MACHINE = `${availableParallelism()} × ${cpus()[0]?.model ?? 'CPU'}, ${process.platform}, Node ${process.version}`
const RATIOS = ['throughputVsBareHost', 'latencyVsFloor', 'readOnlyAddedVsBareHost', 'classifyVsPeer']

export function asJson(figures: Figure[], options: object, ratioNames = RATIOS): string {
  const summaries = Object.fromEntries(figures.map((figure) => [figure.name, summarize(figure)]))
  const ratios = Object.fromEntries(ratioNames.map((name) => [name, summaries[name]?.median]))
  return JSON.stringify({ ratios, figures: summaries, options, machine: MACHINE }, null, 2)
}

export function asTable(figures: Figure[]): string {
  const line = (name: string, value: string, spread: string, target: string): string =>
    `${name.padEnd(40)}${value.padStart(12)}   ${spread.padEnd(20)}${target}`.trimEnd()
  const rows = figures.map((figure) => {
    const { median, min, max, unit, target, met } = summarize(figure)
    const spread = figure.samples.length > 1 ? `${min} to ${max}` : ''
    return line(
      figure.name,
      `${median} ${unit.padEnd(2)}`,
      spread,
      target ? `${target.padEnd(10)}${met ? 'met' : 'MISSED'}` : '',
    )
  })
  return [MACHINE, '', line('', 'median   ', 'spread', 'target'), ...rows].join('\n')
}
