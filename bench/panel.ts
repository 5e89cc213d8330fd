import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { gzipSync } from 'node:zlib'
import type { Page } from 'playwright-core'
import { Host } from '../dev/rig/host.ts'
import { prepareTemplate, ROOT } from '../dev/rig/install.ts'
import { launchChromium, openPage } from '../dev/rig/page.ts'
import type { LedgerStats } from '../src/domain/ledger.ts'
import { type Figure, median } from './chain/measure.ts'
import { asTable } from './chain/report.ts'
import { measureSummary, playLongSessions } from './panel-summary.ts'
import { seedLedger } from './seed.ts'

const ROWS = 100_000
const TITLE = 'A long history'
const LIST = '[data-review-hub=rows]'
/** Each matches one row, so the search reads the whole ledger. */
const SEARCHES = [1, 2, 3, 4, 5, 6, 7].map((n) => `job ${n}0001`)
const FRAMES = 300
const PIXELS_A_FRAME = 100

/** From the request's start until its row is drawn; the pause that the box waits for typing is not counted. */
function timeSearch(page: Page, text: string): Promise<number> {
  return page.getByRole('searchbox', { name: 'Search commands' }).evaluate(
    async (box: HTMLInputElement, [query, list]) => {
      performance.clearResourceTimings()
      box.value = query
      box.dispatchEvent(new Event('input'))
      const found = (): boolean => document.querySelector(`${list} article`)?.textContent.includes(query) === true
      while (!found()) await new Promise(requestAnimationFrame)
      const request = performance.getEntriesByType('resource').find(({ name }) => name.includes('/entries'))
      return performance.now() - (request?.startTime ?? NaN)
    },
    [text, LIST] as const,
  )
}

/** The time between frames while the list moves by `step` pixels in each. */
function timeFrames(page: Page, step: number): Promise<number[]> {
  return page.locator(LIST).evaluate(
    async (list, [frames, pixels]) => {
      const times: number[] = []
      while (times.length <= frames) {
        times.push(await new Promise(requestAnimationFrame))
        list.scrollTop += pixels
      }
      return times.slice(1).map((time, index) => time - (times[index] ?? NaN))
    },
    [FRAMES, step] as const,
  )
}

/** The processor time of the page's main thread during `work`, which other programs do not inflate. */
async function withThreadTime<T>(page: Page, work: () => Promise<T>): Promise<[T, number]> {
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' })
  const result = await work()
  const { metrics } = await devtools.send('Performance.getMetrics')
  return [result, 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN)]
}

async function measure(host: Host, page: Page): Promise<Figure[]> {
  await page.getByRole('tab', { name: /^Approvals/ }).click()
  await page.getByRole('tab', { name: 'Timeline' }).click()
  await page.getByRole('article').first().waitFor()
  console.error('Scrolling…')
  const still = await timeFrames(page, 0)
  const [moving, threadMs] = await withThreadTime(page, () => timeFrames(page, PIXELS_A_FRAME))
  const rowsDrawn = await page.getByRole('article').count()
  console.error('Searching…')
  const searches: number[] = []
  for (const text of SEARCHES) searches.push(await timeSearch(page, text))
  const bundle = gzipSync(await readFile(join(ROOT, 'lib/client.js')))
  return [
    { name: 'rows', unit: '', samples: [(await host.api<LedgerStats>('/stats')).total] },
    { name: 'bundleGzipped', unit: 'KB', samples: [bundle.length / 1000], target: { atMost: 200 } },
    { name: 'warmSearch', unit: 'ms', samples: searches, target: { atMost: 300 } },
    { name: 'scrollFrame', unit: 'ms', samples: moving },
    { name: 'scrollFrameVsStill', unit: '', samples: [median(moving) / median(still)] },
    { name: 'scrollThreadTimePerFrame', unit: 'ms', samples: [threadMs / FRAMES] },
    { name: 'rowsInThePage', unit: '', samples: [rowsDrawn] },
  ]
}

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { json: { type: 'boolean' } } })
  const browser = await launchChromium()
  const host = await Host.create(await prepareTemplate())
  try {
    await host.patch({ config: { maxEntriesPerSession: ROWS } })
    await host.start()
    const session = await host.session({ title: TITLE })
    await session.run(['Hello'])
    const longSessions = await playLongSessions(host)
    await host.restart()
    console.error(`Writing ${ROWS} rows…`)
    seedLedger(host.home, [session.id], ROWS)
    const ui = await openPage(browser, host)
    const ofSummary = await measureSummary(host, ui, longSessions)
    await ui.unfoldWorkspace('workspace')
    await ui.openSession(TITLE)
    const figures = [...(await measure(host, ui.page)), ...ofSummary]
    const medians = figures.map(({ name, samples }) => [name, median(samples)] as const)
    console.log(values.json ? JSON.stringify(Object.fromEntries(medians)) : asTable(figures))
  } finally {
    await browser.close()
    await host.dispose()
  }
}
