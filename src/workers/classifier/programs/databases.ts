import type { Command, CommandOutput, Program, Programs } from '../command.ts'
import { access, accessAll } from '../paths/access.ts'
import type { SourceLanguage } from '../scope.ts'
import { runCode, runFile } from '../scripts.ts'
import { mayChangeData } from '../sql/read.ts'
import { joinWords, LISTED, splitWord, UNKNOWN, withText, type Word } from '../word.ts'
import { runScript } from './shells.ts'

interface Client {
  /** Options that take a query. */
  query?: string
  /** Options that take a file of queries. */
  file?: string
  valued?: string
  /** The operands that are queries. */
  operands?: (all: Word[]) => Word[]
  language?: SourceLanguage
}

function client({ query = '', file = '', valued = '', operands, language = 'sql' }: Client): Program {
  return {
    valued: `${query} ${file} ${valued}`,
    run(command) {
      const { args, scope } = command
      const queries = [...args.values(query), ...(operands?.(args.operands) ?? [])]
      accessAll(
        scope,
        args.operands.filter((word) => !queries.includes(word)),
        'use',
      )
      for (const code of queries) runCode(scope.subshell(), language, code)
      for (const script of args.values(file)) runScript(command, scope.subshell(), language, script)
      return queries.length === 0 ? runScript(command, scope.subshell(), language) : undefined
    },
  }
}

/** Each line that `redis-cli` is fed is judged like its arguments. */
function redis({ args, stdin, scope, name }: Command): CommandOutput {
  if (args.has('--scan') || /^keys$/i.test(args.operand(0))) return LISTED
  if (!stdin || args.operands.length > 0) return undefined
  for (const line of splitWord(stdin, /\n/)) scope.run([withText(line, name), ...splitWord(line)], undefined)
  return undefined
}

function mongo(command: Command): CommandOutput {
  const { args, scope } = command
  const scripts = [...args.values('-f --file'), ...args.operands.filter(({ text }) => text.endsWith('.js'))]
  for (const script of scripts) runFile(scope.subshell(), script, 'javascript')
  if (args.has('--eval')) return runCode(scope.subshell(), 'javascript', joinWords(args.values('--eval'), '\n'))
  // One character is the marker for another program's output, which is taken for queries as with an SQL client.
  const isFedUnknownText = command.stdin?.text.length === 1 && !command.stdin.file
  return isFedUnknownText ? undefined : runScript(command, scope.subshell(), 'javascript')
}

/** An operand with a space in it is a statement, and any other is a name. */
const statements = (all: Word[]): Word[] => all.filter(({ text }) => /\s/.test(text))

const FILE_CLIENT = client({
  query: '-cmd -c',
  file: '-init -f',
  valued: '-separator -newline -nullvalue',
  operands: (all) => all.slice(1),
})

/** SQLite and DuckDB keep a database in the file that is their first operand. */
function editDatabase({ args, scope, stdin }: Command): void {
  const [database, ...queries] = args.operands
  if (!database || args.has('-readonly --readonly') || /^:memory:|[?&]mode=ro\b/.test(database.text)) return
  const textOf = ({ text }: Word): string => {
    const path = scope.resolve(text)
    return scope.scan.written.get(path)?.contents.text ?? scope.scan.disk.load(path).text ?? UNKNOWN
  }
  const input = queries.length > 0 || !stdin ? [] : [stdin.file ? textOf(stdin.file) : stdin.text]
  const given = [...queries, ...args.values('-cmd -c')].map(({ text }) => text)
  if ([...given, ...input, ...args.values('-init -f').map(textOf)].some(mayChangeData)) {
    access(scope, withText(database, database.text.replace(/^file:([^?]*).*/s, '$1')), 'edit')
  }
}

export const DATABASES: Programs = {
  'psql pgcli': client({ query: '-c --command', file: '-f --file', valued: '-h -p -U -d -v -o -F -P' }),
  'mysql mariadb mycli': client({ query: '-e --execute', valued: '-h -P -u -D -S' }),
  'sqlite3 sqlite duckdb litecli': { ...FILE_CLIENT, files: editDatabase },
  'sqlcmd osql': client({ query: '-Q -q', file: '-i', valued: '-S -U -P -d' }),
  'clickhouse-client clickhouse snowsql snow': client({ query: '-q --query', file: '--queries-file -f' }),
  'cqlsh cockroach trino presto beeline hive spark-sql usql influx cypher-shell': client({
    query: '-e --execute -execute -c --command',
    file: '-f --file',
    operands: statements,
  }),
  'sqlplus bq turso sqlite-utils': client({ operands: statements }),
  wrangler: client({ query: '--command', file: '--file' }),
  'invoke-sqlcmd': { ...client({ query: '-query', file: '-inputfile', operands: statements }), style: 'cmdlet' },
  'mongosh mongo': { valued: '--eval -f --file -u -p --host --port', run: mongo },
  'redis-cli valkey-cli keydb-cli': { valued: '-h -p -a -n -u -s --user --pass --pattern', run: redis },
}
