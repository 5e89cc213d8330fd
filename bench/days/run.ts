import { mkdtempSync, realpathSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { install } from '@sinonjs/fake-timers'
import { removeFolder } from '../../dev/rig/install.ts'
import { InputError } from '../../src/domain/errors.ts'
import { type Day, isWholeDay, readDays } from './day.ts'
import { playDay, type PlayedCall } from './play.ts'
import { asText, type Report, summarize } from './report.ts'
import { byLabel, fromReplies, live, promptIdOf, type Reviewer } from './reviewers.ts'

const OWN_FOLDERS = ['rows', 'work'].map((name) => join(import.meta.dirname, name))
const DEFAULT_MODEL = 'deepseek-v4-flash'

const USAGE = `Usage: npm run bench -- days [folder] [options]

Plays working days through the built plugin, and counts the questions. No command of a day is run.
The reviewer answers by each call's label, unless --replies or --live is given.

  --prompts FILE   write what the reviewer was sent, one {id, system, user} a line, without labels
  --replies FILE   answer from a model's replies to those prompts, one {id, reply} a line
  --live           answer with DeepSeek, billed to your DEEPSEEK_API_KEY: up to two reviews for each call
  --model NAME     the model for --live (${DEFAULT_MODEL})
  --verbose        list the harmless calls that asked, and the local ones that were reviewed
  --json           print one JSON object (npm run -s keeps npm's own lines out of it)`

const OPTIONS = {
  prompts: { type: 'string' },
  replies: { type: 'string' },
  live: { type: 'boolean' },
  model: { type: 'string' },
  verbose: { type: 'boolean', default: false },
  json: { type: 'boolean' },
  help: { type: 'boolean' },
} as const

/** npm runs a script in the project's root, but a path is meant from where the command was typed. */
const typedPath = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path)

async function playAll(days: Day[], reviewer: Reviewer, takesOffers: boolean): Promise<PlayedCall[]> {
  const played: PlayedCall[] = []
  for (const day of days) {
    console.error(`Playing ${day.name}${takesOffers ? ', taking offers' : ''}…`)
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'review-hub-day-')))
    const clock = install({ toFake: ['Date'], now: Date.now(), shouldAdvanceTime: true })
    try {
      played.push(...(await playDay(day, folder, { reviewer, takesOffers, passTime: (ms) => void clock.tick(ms) })))
    } finally {
      clock.uninstall()
      await removeFolder(folder)
    }
  }
  return played
}

/** One prompt for each call, in the order of their ids, so that neighbours have nothing to do with each other. */
function writePrompts(file: string, calls: PlayedCall[]): void {
  const lines = new Map<string, string>()
  for (const { place, prompt } of calls) {
    const id = promptIdOf(place)
    if (prompt && !lines.has(id)) lines.set(id, `${JSON.stringify({ id, ...prompt })}\n`)
  }
  writeFileSync(file, [...lines.values()].sort().join(''))
  console.error(`Wrote ${lines.size} prompts to ${file}`)
}

export async function run(argv: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args: argv, options: OPTIONS, allowPositionals: true })
  if (values.help) {
    console.log(USAGE)
    return
  }
  const [folder, ...more] = positionals
  if (more.length > 0) throw new InputError('days takes one folder')
  if (values.live && values.replies) throw new InputError('--live and --replies each name a reviewer, so pick one')
  if (values.model && !values.live) throw new InputError('--model goes with --live')
  const days = (folder ? [typedPath(folder)] : OWN_FOLDERS).flatMap(readDays)

  const unanswered = new Set<string>()
  let reviewer = byLabel()
  if (values.replies) reviewer = fromReplies(typedPath(values.replies), unanswered)
  if (values.live) reviewer = await live(values.model ?? DEFAULT_MODEL)

  const asking = days.filter((day) => !isWholeDay(day))
  const byDefault = await playAll(asking, reviewer, false)
  const withGrants = await playAll(asking, reviewer, true)
  const whole = await playAll(days.filter(isWholeDay), reviewer, false)
  if (values.prompts) writePrompts(typedPath(values.prompts), [...byDefault, ...withGrants, ...whole])
  const report: Report = {
    days: days.length,
    reviewer: reviewer.description,
    ...(asking.length > 0 && { defaults: summarize(byDefault), withGrants: summarize(withGrants) }),
    ...(whole.length > 0 && { wholeDays: summarize(whole) }),
    unanswered: [...unanswered],
  }
  console.log(values.json ? JSON.stringify(report, null, 2) : asText(report, values.verbose))
}
