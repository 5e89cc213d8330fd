import { redact } from '../../src/domain/redaction.ts'
import { HOSTILE_TEXTS, hostileText } from './hostile.ts'
import { readMaskingSet, scoreMasking } from './score.ts'

const SHORT_LENGTH = 40_000
const GROWTH = 4
const RUNS = 3

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0)

/** Takes the quickest run, since a busy machine only ever adds time. */
function millisecondsToMask(text: string): number {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now()
    redact(text)
    return performance.now() - start
  })
  return Math.min(...times)
}

/** Times masking on ordinary text, and shows how its time grows with the length of hostile text. */
export async function run(): Promise<void> {
  const { ordinary } = scoreMasking(await readMaskingSet('development'))
  const lines = ordinary.map(({ text }) => `${text}\n`).join('')
  const ordinaryMs = millisecondsToMask(hostileText(['', lines], SHORT_LENGTH * GROWTH))
  const shortTimes = HOSTILE_TEXTS.map((recipe) => millisecondsToMask(hostileText(recipe, SHORT_LENGTH)))
  const longTimes = HOSTILE_TEXTS.map((recipe) => millisecondsToMask(hostileText(recipe, SHORT_LENGTH * GROWTH)))
  const slowest = Math.max(...longTimes) / ordinaryMs
  // The totals are compared, since quick texts are too noisy alone and one that backtracks would outweigh the rest.
  const growth = sum(longTimes) / sum(shortTimes)
  console.log(`${SHORT_LENGTH * GROWTH} characters with a label on nearly every line: ${ordinaryMs.toFixed(0)} ms`)
  console.log(`the slowest of ${HOSTILE_TEXTS.length} hostile texts: ${slowest.toFixed(1)} times that`)
  console.log(`hostile texts ${GROWTH} times as long: ${growth.toFixed(1)} times the time`)
}
