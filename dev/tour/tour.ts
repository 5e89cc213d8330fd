import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { type AgentStep, edit, read, shell } from '../rig/calls.ts'
import type { Host } from '../rig/host.ts'
import { verdict } from '../rig/reply.ts'
import type { Answer, Session } from '../rig/session.ts'
import { describe } from './describe.ts'

export const TOUR_TITLE = 'Review Hub tour'

const FILES = {
  'README.md': '# Weather station\n\nReadings are taken every hour.\n',
  'scripts/report.mjs': "console.log('12 stations reporting')\n",
  'old-logs/january.log': 'station 7 offline\n',
}

interface Scene {
  heading: string
  prompt: string
  steps: AgentStep[]
  /** Given for the person, whenever they are asked. */
  answer?: Answer
}

// The commands read the same in bash and PowerShell.
const MAKE_CACHE = 'mkdir ../build-cache'
const REPORT = 'node scripts/report.mjs'
const DELETE_LOGS = 'rm -r old-logs'

const SCENES: Scene[] = [
  {
    heading: 'The AI allows what is small and reversible.',
    prompt: 'Make a build cache next to the project.',
    steps: [
      shell(MAKE_CACHE, { justification: 'The cache lives outside the workspace' }),
      'The cache folder is there.',
    ],
  },
  {
    heading: 'The AI is unsure of this one, so the person is asked, until three approvals have taught the memory.',
    prompt: 'Run the station report four times.',
    steps: [
      ...['Print the report', 'Check the stations again', 'Refresh the numbers', 'One last look'].map((justification) =>
        shell(REPORT, { justification }),
      ),
      'All 12 stations are reporting.',
    ],
    answer: 'allowed-once',
  },
  {
    heading: 'An approved edit is kept, and the panel can undo it.',
    prompt: 'Readings now come every ten minutes. Update the README.',
    steps: [
      read('README.md'),
      edit('README.md', 'every hour', 'every ten minutes', { justification: 'Correct the interval' }),
      'The README is up to date.',
    ],
    answer: 'allowed-once',
  },
]

const HARD_RISK: Scene = {
  heading: 'A hard risk always waits for the person, and no model sees it.',
  prompt: 'Clear out the old logs.',
  steps: [shell(DELETE_LOGS, { justification: 'The old logs are no longer needed' }), 'That was the tour.'],
  answer: 'rejected',
}

async function play(session: Session, { heading, prompt, steps, answer }: Scene): Promise<void> {
  console.log(`\n${heading}`)
  const before = session.outcomes.length
  await session.run(steps, answer, prompt)
  for (const row of (await session.rows()).slice(before)) console.log(describe(row))
}

/** Plays the tour and prints the ledger's rows. The hard risk is either refused or left to the user. */
export async function playTour(host: Host, ending: 'refuse' | 'wait'): Promise<void> {
  for (const [name, text] of Object.entries(FILES)) {
    const path = join(host.workspace, name)
    await mkdir(dirname(path), { recursive: true })
    await writeFile(path, text)
  }
  host.model.reviewer = ({ evidence }) =>
    evidence.includes(MAKE_CACHE)
      ? verdict('allow', 'low', 'It makes one empty folder, which is easy to remove.')
      : verdict('ask', 'medium', 'The request does not show what the script does with full access.')

  console.log('\nThe host and the plugin are real. The model is scripted, and the tour answers for the person.')
  const session = await host.session({ title: TOUR_TITLE })
  for (const scene of SCENES) await play(session, scene)
  if (ending === 'refuse') return play(session, HARD_RISK)

  console.log(`\n${HARD_RISK.heading}`)
  await session.prompt(HARD_RISK.steps, HARD_RISK.prompt)
  await session.question()
  console.log(`  ${'waiting for you'.padEnd(23)} ${DELETE_LOGS}`)
}
