import type { Locator } from 'playwright-core'
import type { Localized } from '../../src/domain/language.ts'
import { commitFiles, writeFiles } from '../rig/files.ts'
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
  part: (name: 'decision' | 'dock' | 'notice' | 'tab' | 'plugin' | 'turn' | 'hunk') => Locator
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

/** Makes a small git repository with some uncommitted work, and a second project beside it. */
export function createProject(workspace: string): void {
  commitFiles(workspace, COMMITTED_FILES)
  writeFiles(workspace, UNCOMMITTED_FILES)
}
