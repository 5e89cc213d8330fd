import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import * as v from 'valibot'
import { InputError } from '../domain/errors.ts'
import { isRecord } from '../domain/json.ts'
import { LANGUAGES, type Language } from '../domain/language.ts'
import { operationOf, readCall, shellCall, writeCall } from '../domain/operation.ts'
import { printable, printableLines } from '../domain/printable.ts'
import { type ProjectRulesReading, rulesToMatch } from '../domain/project-rules.ts'
import {
  type Classification,
  type ClassifyRequest,
  type Finding,
  isHardRisk,
  isOutward,
  isRisk,
  patternOf,
} from '../domain/risk.ts'
import { readProjectRules } from '../storage/project-rules.ts'
import { classify } from '../workers/classifier/index.ts'
import type { CliCommand } from './command.ts'
import { DSH_HOME_OPTION, dshHomeFrom } from './dsh-home.ts'
import { readJsonLines } from './json-lines.ts'
import { goesTo } from '../domain/guard.ts'

const usage = `Usage: dsh-review-hub check [options] 'COMMAND'
       dsh-review-hub check [options] --path PATH
       dsh-review-hub check [options] --jsonl FILE

Says whether a call is a hard risk, and why, and what it would send out. It runs nothing. The project's .review-hub.yml is applied too.
Exits with 1 for a risk or a matching rule, with 2 if that file has a mistake, else with 0.

  --tool NAME      bash, pwsh, run_code, write, edit, read... (default: bash, or write with --path)
  --path PATH      check a file tool's target
  --jsonl FILE     check rows of {"id","tool","args"}, one a line (- is standard input). Prints
                   {"id","verdict","classes","effects"} for each, with "deny" or "ask" if a rule
                   matches, and exits with 0 unless a line is bad
  --cwd DIR        the workspace, which need not exist (default: this folder)
  --home DIR       the user's home, which need not exist (default: yours)
  --dsh-home DIR   DSH's home (default: .dsh in --home if given, else $DSH_HOME, else ~/.dsh)
  --language LANG  ${LANGUAGES.join(' or ')} (default: en)
  --json           the whole result, as JSON`

const OPTIONS = {
  ...DSH_HOME_OPTION,
  tool: { type: 'string' },
  path: { type: 'string' },
  jsonl: { type: 'string' },
  cwd: { type: 'string' },
  home: { type: 'string' },
  language: { type: 'string', default: 'en' },
  json: { type: 'boolean' },
} as const

export const CALL_ROW = v.object(
  {
    id: v.union([v.string(), v.number()], '"id" must be a string or a number'),
    tool: v.string('"tool" must be a string'),
    args: v.custom<Record<string, unknown>>(isRecord, '"args" must be an object'),
  },
  'expected an object with "id", "tool" and "args"',
)

type Places = Pick<ClassifyRequest, 'cwd' | 'home' | 'dshHome'>

/** An absolute path of either flavour is kept as written, so that calls from another system can be checked here. */
const absolute = (path: string): string => (/^(?:[\\/]|[a-z]:[\\/])/i.test(path) ? path : resolve(path))

function placesFrom({
  cwd = '.',
  home,
  'dsh-home': given,
}: Partial<Record<'cwd' | 'home' | 'dsh-home', string>>): Places {
  const dshHome = given ?? (home === undefined ? dshHomeFrom({}) : `${home}/.dsh`)
  return { cwd: absolute(cwd), home: absolute(home ?? homedir()), dshHome: absolute(dshHome) }
}

function verdictOf({ findings }: Classification): { verdict: 'risk' | 'clear'; classes: string[]; effects: string[] } {
  const classes = [...new Set(findings.filter(isRisk).map((found) => found.class))]
  return {
    verdict: classes.length > 0 ? 'risk' : 'clear',
    classes,
    effects: findings.some(isOutward) ? ['outward'] : [],
  }
}

type CheckedCall = Pick<ClassifyRequest, 'tool' | 'args'>

/** A classification, with the project's rules that match as they were written. */
interface Result extends Classification {
  deny?: string
  reason?: string
}

function checkCall(call: CheckedCall, places: Places, { rules, files }: ProjectRulesReading): Result {
  const result = classify({ ...call, ...places, ...rulesToMatch(files) })
  const denial = result.denyRule === undefined ? undefined : rules.deny[result.denyRule]
  return { ...result, ...(denial && { deny: patternOf(denial), reason: denial.reason }) }
}

/** The plugin passes nothing automatically while the file cannot be read, so no verdict given without it would be true. */
function validRules(workspace: string): ProjectRulesReading {
  const reading = readProjectRules(workspace)
  const mistakes = reading.files.flatMap(({ path, mistakes }) =>
    mistakes.map((each) => `${path} cannot be read: ${each}`),
  )
  if (mistakes.length > 0) throw new InputError(mistakes.join('\n'))
  return reading
}

async function checkRows(file: string, places: Places, rules: ProjectRulesReading): Promise<number> {
  const { rows, problems } = await readJsonLines(file, CALL_ROW)
  for (const { id, tool, args } of rows) {
    const result = checkCall({ tool, args }, places, rules)
    console.log(printable(JSON.stringify({ id, ...verdictOf(result), deny: result.deny, ask: result.askRule })))
  }
  if (problems.length > 0) throw new InputError(`${file} has lines that were not checked:\n${problems.join('\n')}`)
  return 0
}

/** The characters shown before a finding's cause. Three times as many are shown from its start. */
const CONTEXT = 40
const WIDE = /[\p{Script=Han}\p{Script=Hangul}\u3000-\u30FF\uFF01-\uFF60\p{Emoji_Presentation}]/gu
const columns = (text: string): number => text.replace(WIDE, '..').length

/** The line of `text` in which a finding starts, and below it a mark under the cause. */
function excerpt(text: string, { span }: Finding): string[] {
  const before = printable(text.slice(Math.max(0, span.start - CONTEXT), span.start).replace(/^.*\n/s, ''))
  const [rest = ''] = text.slice(span.start, span.start + 3 * CONTEXT).split(/\r?\n/)
  const cause = printable(rest.slice(0, span.end - span.start))
  return [before + printable(rest), ' '.repeat(columns(before)) + '^'.repeat(Math.max(1, columns(cause)))]
}

function ruleLines({ deny, reason, askRule }: Result): string[] {
  if (deny !== undefined) return [printable(`refused by the project's rule "${deny}"${reason ? `: ${reason}` : ''}`)]
  return askRule === undefined ? [] : [printable(`asks, by the project's rule "${askRule}"`)]
}

function explain(text: string, result: Result, language: Language): string {
  const { verdict, classes, effects } = verdictOf(result)
  const findings = result.findings.map((finding) => {
    const note =
      isHardRisk(finding) || isOutward(finding) ? '' : ' (not a hard risk: it skips the AI, but can be learned)'
    const script = finding.script === undefined ? [] : [`in ${printable(finding.script)}${note}`]
    const places = finding.destinations ? [printable(goesTo(finding.destinations)[language])] : []
    const details = [...places, ...script, ...(finding.field ? excerpt(text, finding) : [])].map(
      (line) => `    ${line}`,
    )
    return [`${finding.ruleId} (${finding.class}): ${finding.message[language]}`, ...details].join('\n')
  })
  const headline =
    verdict === 'risk' ? `risk: ${classes.join(', ')}` : 'clear: no hard risk found, which does not mean safe'
  const rules = ruleLines(result)
  const headlines = [
    ...(rules.length > 0 && verdict === 'clear' ? [] : [headline]),
    ...effects.map((name) => `effects: ${name}`),
  ]
  return [...rules, headlines.join('\n'), ...findings].filter(Boolean).join('\n\n')
}

/** A call of `tool` whose command, code or path is `text`. */
function callOf(tool: string, text: string): CheckedCall {
  const operation = operationOf(tool)
  if (operation.kind === 'read') return { tool, args: readCall(text).args }
  if (!('field' in operation)) return { tool, args: shellCall(text).args }
  return { tool, args: { [operation.field]: text } }
}

async function run(argv: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args: argv, options: OPTIONS, allowPositionals: true })
  const language = LANGUAGES.find((name) => name === values.language)
  if (!language) throw new InputError(`--language must be ${LANGUAGES.join(' or ')}, not "${values.language}"`)
  if ([values.jsonl, values.path, ...positionals].filter((given) => given !== undefined).length !== 1) {
    throw new InputError(`give one command in quotes, or --path, or --jsonl\n\n${usage}`)
  }
  const places = placesFrom(values)
  const rules = validRules(places.cwd)
  if (values.jsonl !== undefined) return checkRows(values.jsonl, places, rules)

  const text = values.path ?? positionals.join('')
  const usualCall = values.path === undefined ? shellCall(text) : writeCall(text)
  const result = checkCall(values.tool === undefined ? usualCall : callOf(values.tool, text), places, rules)
  const report = values.json
    ? JSON.stringify(
        {
          ...verdictOf(result),
          ...result,
          findings: result.findings.filter(isRisk),
          outward: result.findings.filter(isOutward),
        },
        null,
        2,
      )
    : explain(text, result, language)
  console.log(printableLines(report))
  const matchesRule = result.deny !== undefined || result.askRule !== undefined
  return result.findings.some(isRisk) || matchesRule ? 1 : 0
}

export const command: CliCommand = { usage, run }
