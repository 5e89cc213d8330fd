import { randomInt, randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect } from 'vitest'
import { until } from '../../dev/rig/wait.ts'
import { ledgerFolder, sessionFolder } from '../../src/storage/layout.ts'
import { startChain } from '../faults/chain.ts'
import { runNode, scratchFolder } from '../support/child.ts'
import { DAY, lineOf, makeRow } from '../support/ledger.ts'
import { eventsOf, isAutomatic, now, owedRows, THRESHOLD, wrongAllows } from './audit.ts'

/** A life is measured in work done, about 80 approvals at most, so that a busy machine gets the same test. */
const LONGEST_DIARY_BYTES = 40_000

/** Gives retention something to unlink, beside the segments that are being written. */
function plantExpiredSegment(root, sessionId) {
  const ts = Date.now() - 100 * DAY
  const folder = ledgerFolder(sessionFolder(root, sessionId))
  const path = join(folder, `${ts}-${randomUUID()}.jsonl`)
  mkdirSync(folder, { recursive: true })
  writeFileSync(`${path}.draft`, `${lineOf(makeRow({ sessionId, ts }))}\n`)
  renameSync(`${path}.draft`, path)
  return path
}

async function rowsOf(ledger, session) {
  const rows = []
  let cursor
  do {
    const page = await ledger.entries({ session, limit: 200, cursor })
    rows.push(...page.entries)
    cursor = page.cursor ?? undefined
  } while (cursor)
  return rows
}

async function lostRows(ledger, owed) {
  const stored = new Map()
  for (const session of new Set(owed.map(({ sessionId }) => sessionId))) {
    for (const { id, outcome } of await rowsOf(ledger, session)) stored.set(id, outcome)
  }
  return owed.filter(({ id, outcome }) => stored.get(id) !== outcome)
}

/** Two writers share one home. Each is killed at a random moment and replaced, `lives` times in each round. */
export async function crashRounds({ rounds, lives, onRound = () => undefined }) {
  const scratch = scratchFolder()
  const { hub, cwd } = await startChain()
  await hub.settings.update({ threshold: THRESHOLD, maxEntriesPerSession: 100_000, aiBudgetCalls: 500 })
  const totals = { kills: 0, approvals: 0, automaticAllows: 0, cutShort: 0, clears: 0, sweeps: 0, expiredSegments: 0 }
  const owed = []

  async function live(round) {
    const diary = join(scratch, randomUUID())
    const env = { TMPDIR: scratch, TEMP: scratch, NODE_COMPILE_CACHE: join(scratch, 'compiled') }
    const writer = runNode([join(import.meta.dirname, 'writer.ts'), hub.dshHome, cwd, diary, round], env)
    await until('a writer', () => writer.stdout || writer.child.exitCode !== null)
    const expired = plantExpiredSegment(hub.root, `${round}-kept`)
    const bytes = randomInt(LONGEST_DIARY_BYTES)
    await until("the writer's work", () => writer.child.exitCode !== null || statSync(diary).size > bytes)
    await sleep(randomInt(20))
    writer.child.kill('SIGKILL')
    await writer.exited
    expect(writer.child.signalCode, writer.stderr).toBe('SIGKILL')
    totals.kills++
    if (!existsSync(expired)) totals.expiredSegments++
    return eventsOf(readFileSync(diary, 'utf8'), now())
  }

  for (let round = 1; round <= rounds; round++) {
    const events = []
    const succession = async () => {
      for (let life = 0; life < lives; life++) events.push(...(await live(`round-${round}`)))
    }
    await Promise.all([succession(), succession()])
    expect(wrongAllows(events)).toEqual([])
    expect(events.filter(({ fault }) => fault)).toEqual([])
    owed.push(...owedRows(events))

    const done = (type) => events.filter((event) => event.type === type && event.acknowledged).length
    totals.approvals += done('approval')
    totals.clears += done('clear')
    totals.sweeps += done('sweep')
    totals.automaticAllows += events.filter(isAutomatic).length
    totals.cutShort += events.filter(({ acknowledged }) => !acknowledged).length
    onRound(totals)
  }

  expect(await lostRows(hub.ledger, owed)).toEqual([])
  expect(await hub.ledger.stats()).toMatchObject({ badLines: 0 })
  expect(hub.settings.view()).toMatchObject({ errors: [], settings: { threshold: THRESHOLD } })
  return { ...totals, rowsChecked: owed.length }
}
