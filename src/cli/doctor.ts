import { parseArgs } from 'node:util'
import { FEATURE_NAMES } from '../domain/control.ts'
import { InputError } from '../domain/errors.ts'
import type { Command } from './command.ts'
import { type Diagnosis, diagnose } from './doctor-checks.ts'
import { DSH_HOME_HELP, DSH_HOME_OPTION, existingDshHome } from './dsh-home.ts'
import { printable, printableLines } from './terminal.ts'

const usage = `Usage: dsh-review-hub doctor [options]

Checks the installation, and says what to do about each finding. No host needs to run.
Exits with 1 if it finds an error; warnings alone give 0.

  --profile NAME   check one profile (default: all)
  --url URL        also ask the running host at this address for its features and answerers
  --json           the whole result as JSON
  --dsh-home DIR   ${DSH_HOME_HELP}`

const OPTIONS = {
  ...DSH_HOME_OPTION,
  profile: { type: 'string' },
  url: { type: 'string' },
  json: { type: 'boolean' },
} as const

function urlFrom(text: string | undefined): URL | undefined {
  if (text === undefined) return undefined
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text)
  throw new InputError('--url must be the address that "dsh web" printed, beginning with http:// or https://')
}

const listed = (items: string[]): string => items.join(', ') || 'none'

function hostFacts(host: Diagnosis['host']): string[][] {
  if (!host) return [['Host', 'unknown; --url asks a running one for its features and answerers']]
  const features = (wanted: boolean): string[] =>
    Object.entries(host.features).flatMap(([key, found]) => (found === wanted ? [FEATURE_NAMES[key]?.en ?? key] : []))
  return [
    ['Host', `runs version ${host.version} of the plugin`],
    ['Found', listed(features(true))],
    ['Not found', listed(features(false))],
    ['Answerers', listed(host.answerers.map(({ name, position }) => `${name} (${position})`))],
  ]
}

function textOf({ version, dshHome, profiles, storage, workers, host, problems }: Diagnosis): string {
  const standing = ({ installed, disabledBy }: Diagnosis['profiles'][number]): string =>
    installed ? `installed${disabledBy ? ', switched off' : ''}` : 'not installed'
  const facts = [
    ['Version', version],
    ['DSH home', dshHome],
    ['Profiles', listed(profiles.map((profile) => `${profile.name} (${standing(profile)})`))],
    ['Storage', `${storage.path} (${storage.writable ? 'writable' : 'not writable'})`],
    ['Workers', listed(workers.map(({ name, error }) => `${name} (${error ? 'failed' : 'answers'})`))],
    ...hostFacts(host),
  ].map(([name = '', value = '']) => name.padEnd(11) + value)
  const findings = problems.flatMap(({ id, severity, message, advice }) => [
    '',
    `${severity} [${id}]: ${message.en}`,
    `  ${advice.en}`,
  ])
  return [...facts, ...(problems.length > 0 ? findings : ['', 'No problems found.'])].map(printable).join('\n')
}

async function run(argv: string[]): Promise<number> {
  const { values } = parseArgs({ args: argv, options: OPTIONS })
  const diagnosis = await diagnose({
    dshHome: existingDshHome(values),
    profile: values.profile,
    url: urlFrom(values.url),
  })
  console.log(values.json ? printableLines(JSON.stringify(diagnosis, null, 2)) : textOf(diagnosis))
  return diagnosis.ok ? 0 : 1
}

export const command: Command = { usage, run }
