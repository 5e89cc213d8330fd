import { execFileSync } from 'node:child_process'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import type { Locator } from 'playwright-core'
import type { Localized } from '../../src/domain/language.ts'
import type { Host } from '../rig/host.ts'
import type { HostPage } from '../rig/page.ts'
import type { Session } from '../rig/session.ts'

/** What every scene works with. */
export interface Stage {
  host: Host
  ui: HostPage
  session: Session
  /** Picks the text for the language of the page. */
  say: (text: Localized) => string
  /** Finds a part of the panel by its `data-review-hub` attribute. */
  part: (name: 'decision' | 'dock' | 'notice' | 'tab' | 'plugin') => Locator
  /** Takes the pictures of the screen. `target` is scrolled into view for each. */
  shoot: (name: string, target?: Locator) => Promise<void>
}

const CONFIG = `export const config = {
  station: 'harbour-7',
  intervalMinutes: 60,
  units: 'metric',
  retries: 2,
}
`

const RULES = `ask:
  commands: [gh pr merge]
  paths: [deploy/**]
deny:
  - command: terraform apply
    reason: CI applies plans
askTheReviewerAbout: Anything that names the billing database.
`

const COMMITTED_FILES = {
  'package.json': JSON.stringify({ scripts: { e2e: 'node --test' } }),
  '.review-hub.yml': RULES,
  'src/config.js': CONFIG,
  'data/readings.csv': 'station,celsius\n',
  'old-logs/january.log': 'offline\n',
  '../sdk/client.js': CONFIG,
}
const UNCOMMITTED_FILES = { 'old-logs/february.log': 'sensor replaced\n', 'data/calibration.csv': 'offset\n0.4\n' }

async function writeFiles(folder: string, files: Record<string, string>): Promise<void> {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(join(folder, dirname(path)), { recursive: true })
    await writeFile(join(folder, path), content)
  }
}

/** Makes a small git repository with some uncommitted work, and a second project beside it. */
export async function createProject(workspace: string): Promise<void> {
  const git = (...args: string[]): unknown => execFileSync('git', args, { cwd: workspace })
  await writeFiles(workspace, COMMITTED_FILES)
  git('init', '--quiet', '--initial-branch=main')
  git('add', '.')
  git(
    '-c',
    'user.name=Example',
    '-c',
    'user.email=dev@example.com',
    'commit',
    '--quiet',
    '--no-gpg-sign',
    '-m',
    'Start',
  )
  await writeFiles(workspace, UNCOMMITTED_FILES)
}
