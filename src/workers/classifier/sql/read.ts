import { access } from '../paths/access.ts'
import { DATA_RULES } from '../rules/data.ts'
import type { Scope } from '../scope.ts'
import { runCode, runFile } from '../scripts.ts'

/** Strings, quoted names and comments. MySQL runs what stands in a comment that opens with `!`. */
const QUOTED = /'[^']*'?|"[^"]*"?|`[^`]*`?|--[^\n]*|\/\*(?!!)[^]*?(?:\*\/|$)/g

/** A client's own commands, each on a line of its own. */
const CLIENT_COMMAND = /^[ \t]*(\\!|\\ir?\b|\.\w+|\\\w+|system\b|source\b)[ \t]*(.*)/gim

/** Where a statement may begin, besides after a semicolon. */
const BOUNDARY =
  /;|\$\w{0,32}\$|\/\*!\d*|\b(?:begin|loop|go)\b|\b(?:then|else)\b(?=\s+(?:drop|truncate|delete\s+from)\b)|[()](?=\s*delete\s+from\b)|\n(?=[ \t]*(?:truncate|delete\s+from|drop\s+(?:table|database|schema))\b)/gi

/** `DROP` and `TRUNCATE`, also after an `IF`; dropping a column; and Cypher's delete of every node. */
const DROPS =
  /^(?:drop|truncate)\s|^if\b[^]*\bdrop\s+(?:table|database)|^alter\s+table\b[^]*\bdrop\s+(?!constraint|index|key|foreign|primary|default|not\b|check)|^match\b(?![^]*\bwhere\b)[^{]*\bdetach delete\b/i
const CHANGES_ROWS = /^(?:delete|update)\s/i
/** A `WHERE` that is not always true, or a `LIMIT`. */
const LIMITED = /\bwhere\b(?!\s+(?:1\s*=\s*1|true|1)\s*$)|\blimit\b/i

function isDestructive(statement: string): boolean {
  return DROPS.test(statement) || (CHANGES_ROWS.test(statement) && !LIMITED.test(statement))
}

/** Judges SQL. Text is blanked out and not removed, so that offsets hold. */
export function readSql(text: string, scope: Scope): string {
  const blank = (found: string, filler = ' '): string => filler.repeat(found.length)
  const code = text
    .replace(CLIENT_COMMAND, (line, name: string, rest: string, index: number) => {
      const argument = { text: rest.replace(/;\s*$/, ''), span: scope.span(index, index + line.length) }
      if (/^(?:\\!|\.shell|\.system|system)$/i.test(name)) runCode(scope.subshell(), 'bash', argument)
      else if (/^(?:\\ir?|\.read|source)$/i.test(name) && /^\S+\.\w+$/.test(argument.text))
        runFile(scope, argument, 'sql')
      else if (/^\.(?:output|once|backup|save)$/i.test(name) && !/^(?:stdout$|[|-])/.test(argument.text))
        access(scope, { ...argument, text: argument.text.replace(/["']/g, '').trim() }, 'overwrite')
      return /^[\\.]/.test(name) ? `;${blank(line).slice(1)}` : line
    })
    .replace(QUOTED, (found) => blank(found, /^[-/]/.test(found) ? ' ' : '_'))
    .replace(BOUNDARY, (found) => blank(found, ';'))

  for (const { 0: found, index } of code.matchAll(/[^;\s][^;]*/g)) {
    const statement = found.trimEnd()
    if (isDestructive(statement)) scope.report(DATA_RULES.query, scope.span(index, index + statement.length))
  }
  return ''
}

const ONLY_READS =
  /^(?:select|with|values|explain|show|desc|describe|use|summarize|from|begin|commit|end)\b|^pragma\s+[\w.]+\s*(?:\(|$)/i
const WRITES_ROWS = /\b(?:insert|update|delete|merge|replace\s+into|setval|pg_(?:terminate|cancel)_backend)\b/i
const CHANGING_CLIENT_COMMAND = /^\.(?:imp|res|rea|ope|loa)/i

/** Whether SQL may change its database. What cannot be read may. */
export function mayChangeData(text: string): boolean {
  const statements = text
    .replace(CLIENT_COMMAND, (line, name: string) => (CHANGING_CLIENT_COMMAND.test(name) ? line : ';'))
    .replace(QUOTED, ' ')
    .split(';')
    .map((statement) => statement.trim())
  return statements.some(
    (statement) => statement !== '' && (!ONLY_READS.test(statement) || WRITES_ROWS.test(statement)),
  )
}
