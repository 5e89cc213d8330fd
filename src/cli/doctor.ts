import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { FEATURE_NAMES } from '../domain/control.ts'
import { InputError } from '../domain/errors.ts'
import { printable, printableLines } from '../domain/printable.ts'
import type { ProjectRulesReading } from '../domain/project-rules.ts'
import { RULES_FILE, rulesInLists } from '../domain/risk.ts'
import { formatBytes } from '../domain/checkpoints/texts.ts'
import { isProfileFolder } from '../storage/profiles.ts'
import type { CliCommand } from './command.ts'
import { type Diagnosis, diagnose, type DoctorFinding } from './doctor-checks.ts'
import { DSH_HOME_HELP, DSH_HOME_OPTION, existingDshHome } from './dsh-home.ts'

const usage = `Usage: dsh-review-hub doctor [options]

Checks the installation, and says what to do about each finding. No host needs to run.
Exits with 1 if it finds an error; warnings alone give 0.

  --profile NAME   check one profile (default: all)
  --cwd DIR        the project whose ${RULES_FILE} and checkpoints are checked (default: this folder)
  --url URL        also ask the running host for its status; give the whole address that "dsh web" printed, in quotes
  --json           the whole result as JSON
  --dsh-home DIR   ${DSH_HOME_HELP}`

const NAME_WIDTH = 13

const OPTIONS = {
  ...DSH_HOME_OPTION,
  profile: { type: 'string' },
  cwd: { type: 'string' },
  url: { type: 'string' },
  json: { type: 'boolean' },
} as const

function urlFrom(text: string | undefined): URL | undefined {
  if (text === undefined) return undefined
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text)
  throw new InputError('--url must be the address that "dsh web" printed, beginning with http:// or https://')
}

/** `dsh plugin exec` starts the command in a profile's folder, which is nobody's project. */
function workspaceFrom(given: string | undefined, dshHome: string): string | undefined {
  if (given === undefined) return isProfileFolder(dshHome, process.cwd()) ? undefined : process.cwd()
  const workspace = resolve(given)
  if (statSync(workspace, { throwIfNoEntry: false })?.isDirectory()) return workspace
  throw new InputError(`--cwd must be a folder, and there is none at ${workspace}`)
}

function rulesFact({ exists, error, rules }: ProjectRulesReading): string {
  if (!exists) return `no ${RULES_FILE}`
  if (error) return `${RULES_FILE} cannot be read`
  return `${RULES_FILE} (${rulesInLists(rules.ask).length} ask, ${rules.deny.length} deny)`
}

function projectFacts(project: Diagnosis['project']): string[][] {
  if (!project) return [['Project', 'none; name one with --cwd to check its rules and checkpoints']]
  return [
    ['Project', project.workspace],
    ['Rules', rulesFact(project.rules)],
  ]
}

const listed = (items: string[]): string => items.join(', ') || 'none'

function hostFacts(host: Diagnosis['host']): string[][] {
  if (!host) return [['Host', 'not checked; --url with the address that "dsh web" printed asks a running one']]
  const features = (wanted: boolean): string[] =>
    Object.entries(host.features).flatMap(([key, found]) => (found === wanted ? [FEATURE_NAMES[key]?.en ?? key] : []))
  return [
    ['Host', `runs version ${host.version} of the plugin`],
    ['Found', listed(features(true))],
    ['Not found', listed(features(false))],
    ['Answerers', listed(host.answerers.map(({ name, position }) => `${name} (${position})`))],
  ]
}

function linesOf({ id, severity, message, advice, savedBy }: DoctorFinding): string[] {
  const lines = ['', `${severity} [${id}]: ${message.en}`, `  ${advice.en}`]
  if (!savedBy) return lines
  const time = new Date(savedBy.ts).toISOString()
  return [...lines, `  DSH reported this at ${time}, in the profile ${savedBy.profile}. Its next start checks again.`]
}

function textOf({
  version,
  dshHome,
  profiles,
  storage,
  workers,
  checkpoints,
  project,
  host,
  problems,
}: Diagnosis): string {
  const stateOf = ({ installed, disabledBy }: Diagnosis['profiles'][number]): string =>
    installed ? `installed${disabledBy ? ', switched off' : ''}` : 'not installed'
  const facts = [
    ['Version', version],
    ['DSH home', dshHome],
    ['Profiles', listed(profiles.map((profile) => `${profile.name} (${stateOf(profile)})`))],
    ['Storage', `${storage.path} (${storage.writable ? 'writable' : 'not writable'})`],
    ['Workers', listed(workers.map(({ name, error }) => `${name} (${error ? 'failed' : 'answers'})`))],
    [
      'Checkpoints',
      checkpoints ? `${formatBytes(checkpoints.usedBytes)} of ${formatBytes(checkpoints.maxBytes)}` : 'unknown',
    ],
    ...projectFacts(project),
    ...hostFacts(host),
  ].map(([name = '', value = '']) => name.padEnd(NAME_WIDTH) + value)
  const allClear = host ? 'No problems found.' : 'No problems found in the files. The running host was not checked.'
  return [...facts, ...(problems.length > 0 ? problems.flatMap(linesOf) : ['', allClear])].map(printable).join('\n')
}

async function run(argv: string[]): Promise<number> {
  const { values } = parseArgs({ args: argv, options: OPTIONS })
  const dshHome = existingDshHome(values)
  const diagnosis = await diagnose({
    dshHome,
    workspace: workspaceFrom(values.cwd, dshHome),
    profile: values.profile,
    url: urlFrom(values.url),
  })
  console.log(values.json ? printableLines(JSON.stringify(diagnosis, null, 2)) : textOf(diagnosis))
  return diagnosis.ok ? 0 : 1
}

export const command: CliCommand = { usage, run }
