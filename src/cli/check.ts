import { homedir } from 'node:os'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import * as v from 'valibot'
import { InputError } from '../domain/errors.ts'
import { isRecord } from '../domain/json.ts'
import { LANGUAGES, type Language } from '../domain/language.ts'
import { isHardRisk, type Classification, type ClassifyRequest, type Finding } from '../domain/risk.ts'
import { FILE_TOOLS, READ_ONLY_TOOLS } from '../domain/tools.ts'
import { classify } from '../workers/classifier/index.ts'
import type { Command } from './command.ts'
import { DSH_HOME_OPTION, dshHomeFrom } from './dsh-home.ts'
import { readJsonLines } from './json-lines.ts'
import { printable, printableLines } from './terminal.ts'

const usage = `Usage: dsh-review-hub check [options] 'COMMAND'
       dsh-review-hub check [options] --path PATH
       dsh-review-hub check [options] --jsonl FILE

Says whether a call is a hard risk, and why. It runs nothing. Exits with 1 for a risk, else 0.

  --tool NAME      bash, pwsh, run_code, write, edit, read... (default: bash, or write with --path)
  --path PATH      check a file tool's target
  --jsonl FILE     check rows of {"id","tool","args"}, one a line (- is standard input). Prints
                   {"id","verdict","classes"} for each, and exits with 0 unless a line is bad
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

function verdictOf({ findings }: Classification): { verdict: 'risk' | 'clear'; classes: string[] } {
  return {
    verdict: findings.length > 0 ? 'risk' : 'clear',
    classes: [...new Set(findings.map((found) => found.class))],
  }
}

async function checkRows(file: string, places: Places): Promise<number> {
  const { rows, problems } = await readJsonLines(file, CALL_ROW)
  for (const { id, tool, args } of rows) {
    console.log(printable(JSON.stringify({ id, ...verdictOf(classify({ tool, args, ...places })) })))
  }
  if (problems.length > 0) throw new InputError(`${file} has lines that were not checked:\n${problems.join('\n')}`)
  return 0
}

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

function explain(text: string, result: Classification, language: Language): string {
  const { verdict, classes } = verdictOf(result)
  const findings = result.findings.map((finding) => {
    const note = isHardRisk(finding) ? '' : ' (not a hard risk: it skips the AI, but can be learned)'
    const script = finding.script === undefined ? [] : [`in ${printable(finding.script)}${note}`]
    const details = [...script, ...excerpt(text, finding)].map((line) => `    ${line}`)
    return [`${finding.ruleId} (${finding.class}): ${finding.message[language]}`, ...details].join('\n')
  })
  const headline =
    verdict === 'risk' ? `risk: ${classes.join(', ')}` : 'clear: no hard risk found, which does not mean safe'
  return [headline, ...findings].join('\n\n')
}

function fieldOf(tool: string): string {
  if (tool === 'run_code') return 'code'
  return FILE_TOOLS.includes(tool) || READ_ONLY_TOOLS.includes(tool) ? 'file_path' : 'command'
}

async function run(argv: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args: argv, options: OPTIONS, allowPositionals: true })
  const language = LANGUAGES.find((name) => name === values.language)
  if (!language) throw new InputError(`--language must be ${LANGUAGES.join(' or ')}, not "${values.language}"`)
  if ([values.jsonl, values.path, ...positionals].filter((given) => given !== undefined).length !== 1) {
    throw new InputError(`give one command in quotes, or --path, or --jsonl\n\n${usage}`)
  }
  if (values.jsonl !== undefined) return checkRows(values.jsonl, placesFrom(values))

  const text = values.path ?? positionals.join('')
  const tool = values.tool ?? (values.path === undefined ? 'bash' : 'write')
  const result = classify({ tool, args: { [fieldOf(tool)]: text }, ...placesFrom(values) })
  const report = values.json
    ? JSON.stringify({ ...verdictOf(result), ...result }, null, 2)
    : explain(text, result, language)
  console.log(printableLines(report))
  return result.findings.length > 0 ? 1 : 0
}

export const command: Command = { usage, run }
