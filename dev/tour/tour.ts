import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { CheckpointsReply } from '../../src/domain/checkpoints/changes.ts'
import type { RevertReply } from '../../src/domain/checkpoints/revert.ts'
import { type AgentStep, edit, read, SANDBOXED, shell } from '../rig/calls.ts'
import type { Host } from '../rig/host.ts'
import { verdict } from '../rig/reply.ts'
import type { Answer, Session } from '../rig/session.ts'
import { describe, stepLine } from './describe.ts'
import { spawnSync } from 'node:child_process'
import type { Evidence } from '../../src/domain/review/evidence.ts'

export const TOUR_TITLE = 'Review Hub tour'

/** Work that exists nowhere else. */
const DRAFTS = {
  'drafts/forecast.md': '# Forecast model\n\nThree days of notes, never committed.\n',
  'drafts/风速.csv': 'station,speed\n7,12.5\n',
}

const FILES = {
  ...DRAFTS,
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
const PUSH = 'git push origin main'
const UPLOAD = 'scp README.md backup@files.example:'
const DELETE_DRAFTS = 'rm -r drafts'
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

const ACCIDENT: Scene = {
  heading: 'A command wrecks uncommitted work. Nobody is asked, since a checkpoint can bring it back.',
  prompt: 'Tidy up the project.',
  steps: [shell(DELETE_DRAFTS, SANDBOXED), 'I removed the drafts folder.'],
}

const OUTWARD: Scene = {
  heading:
    'DSH would run both of these unasked. The push was requested, so it passes. The upload was not, so it waits.',
  prompt: 'Push the branch.',
  steps: [shell(PUSH, SANDBOXED), shell(UPLOAD, SANDBOXED), 'The branch is pushed.'],
  answer: 'rejected',
}

const HARD_RISK: Scene = {
  heading: 'A hard risk always waits for the person, and no model sees it.',
  prompt: 'Clear out the old logs.',
  steps: [shell(DELETE_LOGS, { justification: 'The old logs are no longer needed' }), 'That was the tour.'],
  answer: 'rejected',
}

const VERDICTS = new Map([
  [MAKE_CACHE, verdict('allow', 'low', 'It makes one empty folder, which is easy to remove.')],
  [PUSH, verdict('allow', 'low', 'The user asked for this push.')],
  [UPLOAD, verdict('ask', 'medium', 'The user did not ask for a copy on another machine.')],
])
const UNSURE = verdict('ask', 'medium', 'The request does not show what the script does with full access.')

/** Gives the workspace a commit, and a remote inside it, where the sandbox lets a push write. False without git. */
function makeRepository({ workspace }: Host): boolean {
  const steps = [
    'init --initial-branch=main',
    'init --bare .git/remote.git',
    'remote add origin .git/remote.git',
    'add README.md',
    '-c user.name=Tour -c user.email=tour@example.com -c commit.gpgSign=false commit --no-verify --message=Start',
  ]
  return steps.every((step) => spawnSync('git', step.split(' '), { cwd: workspace }).status === 0)
}

async function play(session: Session, { heading, prompt, steps, answer }: Scene): Promise<void> {
  console.log(`\n${heading}`)
  const before = (await session.rows()).length
  await session.run(steps, answer, prompt)
  for (const row of (await session.rows()).slice(before)) console.log(describe(row))
}

/** Lets the accident happen, undoes it as the panel's button would, and checks the files. */
async function playAccident(host: Host, session: Session): Promise<void> {
  const { heading, prompt, steps } = ACCIDENT
  console.log(`\n${heading}`)
  // Without git the deletion is not recoverable, so it asks.
  await session.run(steps, 'allowed-once', prompt)
  const { turns } = await host.api<CheckpointsReply>(`/checkpoints?session=${session.id}&turns=1`)
  const change = turns[0]?.calls.find(({ summary }) => summary === DELETE_DRAFTS)
  if (!change) throw new Error(`"${DELETE_DRAFTS}" left no checkpoint`)
  console.log(
    stepLine(
      change.asked ? 'asked, for lack of git' : 'ran unasked',
      `${DELETE_DRAFTS}  (${change.destroyed} files deleted)`,
    ),
  )

  const reply = await host.api<RevertReply>('/revert', { session: session.id, id: change.id })
  if (!reply.ok) throw new Error(`the undo was refused: ${reply.reason}`)
  for (const [name, text] of Object.entries(DRAFTS)) {
    if ((await readFile(join(host.workspace, name), 'utf8')) !== text) throw new Error(`${name} did not come back`)
  }
  console.log(stepLine('undone', `${reply.files.map(({ name }) => name).join(', ')}  (back, byte for byte)`))
}

/** Plays the tour and prints the ledger's rows. The hard risk is either refused or left to the user. */
export async function playTour(host: Host, ending: 'refuse' | 'wait'): Promise<void> {
  for (const [name, text] of Object.entries(FILES)) {
    const path = join(host.workspace, name)
    await mkdir(dirname(path), { recursive: true })
    await writeFile(path, text)
  }
  host.model.reviewer = ({ evidence }) => VERDICTS.get((JSON.parse(evidence) as Evidence).arguments) ?? UNSURE

  console.log('\nThe host and the plugin are real. The model is scripted, and the tour answers for the person.')
  const session = await host.session({ title: TOUR_TITLE })
  for (const scene of SCENES) await play(session, scene)
  await playAccident(host, session)
  if (makeRepository(host)) await play(session, OUTWARD)
  if (ending === 'refuse') return play(session, HARD_RISK)

  console.log(`\n${HARD_RISK.heading}`)
  await session.prompt(HARD_RISK.steps, HARD_RISK.prompt)
  await session.question()
  console.log(stepLine('waiting for you', DELETE_LOGS))
}
