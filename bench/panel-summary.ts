import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { type AgentStep, edit, read, SANDBOXED } from '../dev/rig/calls.ts'
import { writeFile } from '../dev/rig/files.ts'
import type { Host } from '../dev/rig/host.ts'
import type { HostPage } from '../dev/rig/page.ts'
import type { SummaryReply } from '../src/domain/checkpoints/summary.ts'
import { type Figure, median } from './chain/measure.ts'
import { makeRepository } from './checkpoint-bench/tree.ts'

// The summary of a long session, whose calls the real host has run.

const CALLS = 500
const FILES = 200
const LINES_PER_FILE = 300
const CALLS_PER_REPLY = 50
const DRAWINGS = 7
/** The other files of the larger workspace. */
const OTHER_FILES = 20_000

const nameOf = (file: number): string => `src/module-${file}.ts`
const lineOf = (file: number, line: number): string => `export const value${line} = compute(${file}, ${line})`

function steps(): AgentStep[] {
  const reads = Array.from({ length: FILES }, (_, file) => read(nameOf(file)))
  const edits = Array.from({ length: CALLS }, (_, call) => {
    const line = lineOf(call % FILES, 20 + 90 * Math.floor(call / FILES))
    return edit(nameOf(call % FILES), line, `${line} + 1`, SANDBOXED)
  })
  return [...Map.groupBy([...reads, ...edits], (_, n) => Math.floor(n / CALLS_PER_REPLY)).values(), 'Done']
}

interface LongSession {
  id: string
  title: string
  folder: string
}

async function play(host: Host, folder: string, title: string, otherFiles: number): Promise<LongSession> {
  const workspace = join(host.root, folder)
  for (let file = 0; file < FILES; file++) {
    const lines = Array.from({ length: LINES_PER_FILE }, (_, line) => `${lineOf(file, line)}\n`)
    writeFile(join(workspace, nameOf(file)), lines.join(''))
  }
  await makeRepository(workspace, { files: otherFiles })
  const session = await host.session({ title, workspace })
  await session.run(steps())
  const { files } = await host.api<SummaryReply>(`/summary?session=${session.id}`)
  const hunks = files.flatMap((file) => file.hunks).length
  if (hunks !== CALLS) throw new Error(`the summary has ${hunks} hunks, where ${CALLS} calls were made`)
  return { id: session.id, title, folder }
}

export async function playLongSessions(host: Host): Promise<[small: LongSession, large: LongSession]> {
  console.error(`Playing ${CALLS} calls in each of two workspaces…`)
  return [await play(host, 'small', 'First refactor', 0), await play(host, 'large', 'Second refactor', OTHER_FILES)]
}

/** From the click until every file's row is in the page, and one more frame has been drawn. */
async function timeDrawing(page: Page): Promise<number> {
  await page.getByRole('tab', { name: 'Chat' }).click()
  return page.getByRole('tab', { name: /^Approvals/ }).evaluate(async (tab: HTMLElement, files) => {
    const start = performance.now()
    tab.click()
    const rows = (): number => document.querySelectorAll('[data-review-hub=files] > ul > li').length
    while (rows() < files) await new Promise(requestAnimationFrame)
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
    return performance.now() - start
  }, FILES)
}

async function timeRoute(host: Host, { id }: LongSession): Promise<number> {
  const start = performance.now()
  await host.api(`/summary?session=${id}`)
  return performance.now() - start
}

/** The host has been started since the calls ran, so the first drawing finds no worker warm. */
export async function measureSummary(
  host: Host,
  ui: HostPage,
  [small, large]: [LongSession, LongSession],
): Promise<Figure[]> {
  console.error('Drawing the summary…')
  await ui.unfoldWorkspace(large.folder)
  await ui.openSession(large.title)
  await ui.page.locator('[data-review-hub=turn]').waitFor()
  const drawings: number[] = []
  while (drawings.length <= DRAWINGS) drawings.push(await timeDrawing(ui.page))
  const [inSmall, inLarge]: [number[], number[]] = [[], []]
  while (inSmall.length < DRAWINGS) {
    inSmall.push(await timeRoute(host, small))
    inLarge.push(await timeRoute(host, large))
  }
  return [
    { name: 'firstSummary', unit: 'ms', samples: drawings.slice(0, 1), target: { atMost: 1000 } },
    { name: 'summary', unit: 'ms', samples: drawings.slice(1), target: { atMost: 1000 } },
    { name: 'summaryRoute', unit: 'ms', samples: inLarge },
    { name: 'summaryInLargeVsSmallWorkspace', unit: '', samples: [median(inLarge) / median(inSmall)] },
  ]
}
