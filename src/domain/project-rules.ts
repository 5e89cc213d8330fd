import * as v from 'valibot'
import { isRecord } from './json.ts'
import { redact } from './redaction.ts'
import { type AskRules, type DenyRule, patternOf } from './risk.ts'
import type { Row } from './row.ts'

/** A call that matches the rule is refused, and the agent is told the `reason`. */
interface DenyRuleWithReason extends DenyRule {
  reason?: string
}

/** What a project's rules file says. It can only tighten, since a cloned repository wrote it. */
export interface ProjectRules {
  ask: AskRules
  deny: DenyRuleWithReason[]
  /** Further grounds on which the reviewer should ask. */
  askTheReviewerAbout?: string
}

/** A workspace's rules file as it was last read. It is also the reply to `GET /rules?session=`. */
export interface ProjectRulesReading {
  path: string
  exists: boolean
  /** While the file cannot be read, these are the last rules that could be. */
  rules: ProjectRules
  /** Why the file cannot be read, with its line where there is one. Nothing passes automatically meanwhile. */
  error?: string
  /** Keys that are not known, and so were ignored. */
  unknownKeys: string[]
}

export const NO_RULES: ProjectRules = { ask: { commands: [], paths: [], tools: [] }, deny: [] }

/** The deny rule that the classifier found, as rows and the panel show it. */
export function shownDenyRule({ deny }: ProjectRules, index: number | undefined): Row['denyRule'] {
  const rule = index === undefined ? undefined : deny[index]
  return rule && { pattern: redact(patternOf(rule)), reason: rule.reason && redact(rule.reason) }
}

const MAX_RULE_CHARS = 500
const MAX_PROSE_CHARS = 2000

const text = (limit: number): v.GenericSchema<unknown, string> =>
  v.pipe(v.string('must be text'), v.trim(), v.maxLength(limit, `must have at most ${limit} characters`))

/** People write a single item in place of a list, and leave a key or an item empty. */
function listOf<T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T[]> {
  const list = v.pipe(
    v.unknown(),
    v.transform((value) => [value].flat()),
    v.array(v.nullish(item)),
    v.transform((items) => items.filter((each) => each !== null && each !== undefined)),
  )
  return v.optional(list, [])
}

/** An object schema alone would take a list for an object without keys, and so drop the rules in it. */
function section<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const message = `must hold keys such as ${Object.keys(entries).join(' or ')}`
  return v.pipe(v.custom<Record<string, unknown>>(isRecord, message), v.object(entries))
}

const patterns = listOf(v.pipe(text(MAX_RULE_CHARS), v.nonEmpty('must not be empty')))
const prose = v.pipe(
  listOf(text(MAX_PROSE_CHARS)),
  v.transform((parts) => parts.join('\n') || undefined),
)

const ASK_ENTRIES = { commands: patterns, paths: patterns, tools: patterns }
const DENY_ENTRIES = { command: patterns, path: patterns, tool: patterns, reason: v.optional(prose) }

const DenySchema = v.pipe(
  v.unknown(),
  v.transform((rule) => (typeof rule === 'string' ? { command: rule } : rule)),
  section(DENY_ENTRIES),
  v.check(
    ({ command, path, tool }) => [command, path, tool].flat().length > 0,
    'must name a command, a path or a tool',
  ),
  v.transform(({ command, path, tool, reason }): DenyRuleWithReason[] => [
    ...command.map((each) => ({ command: each, reason })),
    ...path.map((each) => ({ path: each, reason })),
    ...tool.map((each) => ({ tool: each, reason })),
  ]),
)

const RULES_ENTRIES = {
  ask: v.nullish(section(ASK_ENTRIES), {}),
  deny: listOf(DenySchema),
  askTheReviewerAbout: v.optional(prose),
}

type KeyPath = (string | number)[]

type ParsedRules = { rules: ProjectRules; unknownKeys: string[] } | { error: string; at: KeyPath }

function unknownKeysIn(value: unknown, known: object, prefix: string): string[] {
  const keys = isRecord(value) ? Object.keys(value) : []
  return keys.filter((key) => !Object.hasOwn(known, key)).map((key) => prefix + key)
}

/** Checks the data of a rules file. `at` leads to the value that is wrong. */
export function parseProjectRules(data: unknown): ParsedRules {
  const result = v.safeParse(section(RULES_ENTRIES), data ?? {})
  if (!result.success) {
    const [issue] = result.issues
    const at = issue.path?.map(({ key }) => key as string | number) ?? []
    const name = at.filter((key) => typeof key === 'string').join('.') || 'the file'
    return { error: `${name} ${issue.message}`, at }
  }
  const { ask, deny } = isRecord(data) ? data : {}
  const unknownKeys = [
    ...unknownKeysIn(data, RULES_ENTRIES, ''),
    ...unknownKeysIn(ask, ASK_ENTRIES, 'ask.'),
    ...[deny].flat().flatMap((rule) => unknownKeysIn(rule, DENY_ENTRIES, 'deny.')),
  ]
  return { rules: { ...result.output, deny: result.output.deny.flat() }, unknownKeys: [...new Set(unknownKeys)] }
}
