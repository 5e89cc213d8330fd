import { isRecord } from '../../domain/json.ts'
import { ESCALATION_FIELDS, mcpNameOf } from '../../domain/operation.ts'
import type { ClassifyRequest } from '../../domain/risk.ts'
import { recordUnreadable } from './commands/unreadable.ts'
import { readPlace } from './operations.ts'
import { addressIn, reportOutward } from './outward/destinations.ts'
import { isChangingWord, saysItReads, wordsInName } from './outward/verbs.ts'
import { access, checkRoute } from './paths/access.ts'
import type { Access } from './paths/places.ts'
import { OUTWARD_RULES } from './rules/outward.ts'
import { isCommandLine } from './runners/find-command.ts'
import type { Scope } from './scope.ts'
import { runCode } from './scripts.ts'
import { mayChangeData } from './sql/read.ts'
import type { Word } from './word.ts'

// An MCP tool, or any other that we do not know, is judged by its name and by those arguments that are plainly a
// command, SQL, a path or an address. The rest may be prose, such as a to-do that says "rm the old files".

/** One string among a call's arguments. */
export interface ToolArgument {
  /** The top-level argument that holds it. */
  field: string
  /** The last word of the name that it stands under, in the singular. */
  key: string
  text: string
}

/** The key of a list's items joined into one line, which counts only if that is a command. */
const LIST_KEY = 'list'

export function argumentsOf(args: Record<string, unknown>): ToolArgument[] {
  const fields = Object.keys(args).filter((field) => !ESCALATION_FIELDS.includes(field))
  const found: ToolArgument[] = []
  const pending = fields.map((field) => ({ field, name: field, value: args[field] }))
  // An array visits what is added during the loop, so depth costs no stack.
  for (const { field, name, value } of pending) {
    const key =
      wordsInName(name)
        .findLast((word) => !/^(?:id|ids|name|slug)$/.test(word))
        ?.replace(/s$/, '') ?? ''
    // A list of strings may be one command, word by word.
    const line = Array.isArray(value) && value.every((item) => typeof item === 'string') ? value.join(' ') : undefined
    const isCommand = line !== undefined && COMMAND_KEY.test(key) && !/commands$/i.test(name)
    if (line !== undefined && !PROSE_KEY.test(key)) found.push({ field, key: isCommand ? key : LIST_KEY, text: line })
    if (typeof value === 'string') found.push({ field, key, text: value })
    else if (typeof value === 'object' && value !== null && !isCommand)
      for (const [inner, item] of Object.entries(value))
        pending.push({ field, name: isRecord(value) ? inner : name, value: item })
  }
  return found
}

const COMMAND_KEY = /^(?:command|cmd|commandline|shell|script|arg|argv)$/
const PATH_KEY = /^(?:path|file|filename|filepath|dir|directory|folder|attachment)$/
const PROSE_KEY =
  /^(?:text|body|message|title|content|description|comment|note|summary|prompt|query|q|search|pattern|thought|reason|subject|todo|task|item)$/
const DESTINATION_KEY =
  /^(?:channel|chat|room|to|recipient|receive|email|owner|repo|repository|project|context|cluster|namespace|database|db|bucket|host|env|environment|app|url|incident|team)$/
const SQL_KEY = /^(?:sql|query|querie|statement)$/
/** The start of any statement, as opposed to a search for words such as "delete old carts". */
const SQL_STATEMENT =
  /(?:^|[;\n]|\*\/)[ \t(]*(?:select\s|with\s+\w+\s|insert\s|(?:merge|replace)\s+into\s|update\s[^;]{1,200}?\sset\s|delete\s+from\s|truncate\s|(?:drop|alter|create|grant|revoke|refresh)\s|call\s+[\w.]+\(|match\s*\()/i
const FULL_PATH = /^(?:~|\.{1,2}|[a-z]:)?[\\/][^\s]*$/i

/** What a tool for searching is given is text to look for, whatever it looks like. */
function isSql(tool: string, { key, text }: ToolArgument): boolean {
  return key === 'sql' || (SQL_KEY.test(key) && !nameWordsOf(tool).includes('search') && SQL_STATEMENT.test(text))
}

const isPath = ({ key, text }: ToolArgument): boolean =>
  key !== LIST_KEY && !/\n|:\/\//.test(text) && (PATH_KEY.test(key) || (!PROSE_KEY.test(key) && FULL_PATH.test(text)))

function asksForChange(tool: string, argument: ToolArgument): boolean {
  const { key, text } = argument
  if (isSql(tool, argument)) return mayChangeData(text)
  if (key === 'query') return /^[ \t]*mutation\b/m.test(text)
  return (
    COMMAND_KEY.test(key) || (/^(?:method|action|operation|op)$/.test(key) && wordsInName(text).some(isChangingWord))
  )
}

/** The verbs of a description are its first word, and those after "and" or "then". */
const DESCRIPTION_VERB = /(?:^|\b(?:and|then|also) )([a-z]+?)s?\b/gi
const CHINESE_CHANGE =
  /(?:^|并|然后|同时)(?:创建|新建|新增|添加|删除|清空|更新|修改|发送|发布|推送|上传|写入|提交|关闭|标记|重置)/

function describesChange(description: string): boolean {
  const verbs = [...description.trim().matchAll(DESCRIPTION_VERB)].map(([, verb = '']) => verb.toLowerCase())
  // A reading tool often runs a query.
  const changes = (verb: string): boolean => isChangingWord(verb) && verb !== 'run' && verb !== 'execute'
  return verbs.some(changes) || CHINESE_CHANGE.test(description.trim())
}

const nameWordsOf = (tool: string): string[] => wordsInName(mcpNameOf(tool)?.tool ?? tool)

/** Whether the tool's name says that it only reads, and neither its description nor its arguments say otherwise. */
export function onlyReadsByName({ tool, args, toolDescription = '' }: ClassifyRequest): boolean {
  const [firstSentence = ''] = toolDescription.split(/[.\n。]/, 1)
  return (
    saysItReads(nameWordsOf(tool)) &&
    !describesChange(firstSentence) &&
    !argumentsOf(args).some((argument) => asksForChange(tool, argument))
  )
}

/** What a tool does to a path that it is given, as far as its name says. */
function accessOf(tool: string, { key }: ToolArgument): Access {
  const has = (verbs: RegExp): boolean => nameWordsOf(tool).some((word) => verbs.test(word))
  if (has(/^(?:upload|send|attach|post|share|publish)$/) || key === 'attachment') return 'read'
  if (has(/^(?:delete|remove|rm|unlink|move|rename)$/))
    return /^(?:destination|dest|target|to)$/.test(key) ? 'overwrite' : 'delete'
  if (has(/^(?:edit|replace|patch|modify|update)$/)) return 'edit'
  return has(/^(?:write|overwrite|save|copy)$/) && !/^(?:source|src|from)$/.test(key) ? 'overwrite' : 'write'
}

/** The places that a call names, such as a repository or a channel. */
function placesIn(all: ToolArgument[]): string[] {
  return all.flatMap(({ key, text }) =>
    DESTINATION_KEY.test(key) && !/\s/.test(text) ? (addressIn(text) ?? text) : [],
  )
}

/** Drops the paths that lie in a repository or a bucket that the call names, and so are no files of this machine. */
export function withoutRemotePaths(tool: string, all: ToolArgument[]): ToolArgument[] {
  if (!all.some(({ key }) => /^(?:owner|bucket)$/.test(key))) return all
  return all.filter(
    (argument) => !isPath(argument) || FULL_PATH.test(argument.text) || accessOf(tool, argument) === 'read',
  )
}

/** Judges one argument as what it plainly is. */
export function readArgument(scope: Scope, word: Word, argument: ToolArgument, onlyReads: boolean): void {
  const { tool } = scope.scan.request
  const { key, text } = argument
  if (isSql(tool, argument)) runCode(scope, 'sql', word)
  else if (COMMAND_KEY.test(key) || (!PROSE_KEY.test(key) && !text.includes('\n') && isCommandLine(scope, text)))
    runCode(scope, 'bash', word)
  else if (!isPath(argument)) {
    if (!/\s/.test(text) || key === 'code') checkRoute(scope, word)
  } else if (onlyReads) readPlace(scope, word, nameWordsOf(tool).includes('list') ? 'list' : 'read')
  else {
    scope.scan.asCommand(({ secretsRead }) => {
      access(scope, word, accessOf(tool, argument))
      if (secretsRead.length > 0) scope.report(OUTWARD_RULES.secret, word.span)
    })
  }
}

/** Reports a call that does more than read as outward, unless it only changes files on this machine. */
export function reportTool(scope: Scope, all: ToolArgument[]): void {
  const { tool } = scope.scan.request
  const named = placesIn(all)
  const changesFiles = (argument: ToolArgument): boolean =>
    isPath(argument) && /^(?:delete|edit|overwrite)$/.test(accessOf(tool, argument))
  if (named.length === 0 && all.some(changesFiles)) return
  const span = { start: 0, end: 0 }
  const destination = [mcpNameOf(tool)?.server, named.join('/')].filter(Boolean).join(' ')
  reportOutward(scope, OUTWARD_RULES.tool, span, [destination])
  // A No to this call then also stops another wording of it, to the same place.
  Object.assign(recordUnreadable(scope, tool, span), { outward: true, target: destination })
}
