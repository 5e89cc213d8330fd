import type { Command, CommandOutput, Program, Programs } from '../command.ts'
import { clientDatabases } from '../outward/databases.ts'
import { reportOutward } from '../outward/destinations.ts'
import { access, accessAll } from '../paths/access.ts'
import { OUTWARD_RULES } from '../rules/outward.ts'
import type { SourceLanguage } from '../scope.ts'
import { runCode, runFile } from '../scripts.ts'
import { mayChangeData } from '../sql/read.ts'
import { isKnown, joinWords, LISTED, splitWord, UNKNOWN, withText, type Word } from '../word.ts'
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
  /** Its database is a local file, or else the program has an outward rule of its own. */
  isNeverRemote?: true
}

/** The queries that a client is given in its arguments, in files, or else on its standard input. */
function textsGiven({ scope, stdin }: Command, queries: Word[], files: Word[]): string[] {
  const textOf = ({ text }: Word): string => scope.scan.textAt(scope.resolve(text)) ?? UNKNOWN
  const input = queries.length > 0 || !stdin ? [] : [stdin.file ? textOf(stdin.file) : stdin.text]
  return [...queries.map(({ text }) => text), ...input, ...files.map(textOf)]
}

/** Reports a client that changes data, unless its database is plainly local. */
function checkWrite(command: Command, queries: Word[]): void {
  const databases = clientDatabases(command, queries)
  if (databases.length > 0) reportOutward(command.scope, OUTWARD_RULES.database, command.span, databases)
}

const REDIS_QUERY =
  /^(?:m?get|getrange|strlen|exists|keys|[hsz]?scan|type|p?ttl|info|ping|dbsize|h(?:m?get|getall|keys|vals|len)|l(?:len|range|index)|s(?:card|members|ismember)|z(?:card|count|score|(?:rev)?range\w*)|x(?:len|range|info)|memory|slowlog|monitor|)$/i
const MONGO_WRITE =
  /\.(?:insert|update|delete|remove|replace|drop|create|rename|bulk|findOneAnd|findAndModify|save)\w*\(|\$(?:out|merge)\b/

function client({ query = '', file = '', valued = '', operands, language = 'sql', isNeverRemote }: Client): Program {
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
      if (!isNeverRemote && textsGiven(command, queries, args.values(file)).some(mayChangeData))
        checkWrite(command, [...queries, ...args.values(file)])
      for (const code of queries) runCode(scope.subshell(), language, code)
      for (const script of args.values(file)) runScript(command, scope.subshell(), language, script)
      return queries.length === 0 ? runScript(command, scope.subshell(), language) : undefined
    },
  }
}

/** Each line that `redis-cli` is fed is judged like its arguments. */
function redis(command: Command): CommandOutput {
  const { args, stdin, scope, name } = command
  if (!REDIS_QUERY.test(args.operand(0)) || (stdin && args.operands.length === 0)) checkWrite(command, args.operands)
  if (args.has('--scan') || /^keys$/i.test(args.operand(0))) return LISTED
  if (!stdin || args.operands.length > 0) return undefined
  for (const line of splitWord(stdin, /\n/)) scope.run([withText(line, name), ...splitWord(line)], undefined)
  return undefined
}

function mongo(command: Command): CommandOutput {
  const { args, scope } = command
  const scripts = [...args.values('-f --file'), ...args.operands.filter(({ text }) => text.endsWith('.js'))]
  const code = args.values('--eval')
  if (textsGiven(command, code, scripts).some((text) => !isKnown(text) || MONGO_WRITE.test(text)))
    checkWrite(command, code)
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
  isNeverRemote: true,
})

/** SQLite and DuckDB keep a database in the file that is their first operand. */
function editDatabase(command: Command): void {
  const { args, scope } = command
  const [database, ...queries] = args.operands
  if (!database || args.has('-readonly --readonly') || /^:memory:|[?&]mode=ro\b/.test(database.text)) return
  if (textsGiven(command, [...queries, ...args.values('-cmd -c')], args.values('-init -f')).some(mayChangeData)) {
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
  wrangler: client({ query: '--command', file: '--file', isNeverRemote: true }),
  'invoke-sqlcmd': { ...client({ query: '-query', file: '-inputfile', operands: statements }), style: 'cmdlet' },
  'mongosh mongo': { valued: '--eval -f --file -u -p --host --port', run: mongo },
  'redis-cli valkey-cli keydb-cli': { valued: '-h -p -a -n -u -s --user --pass --pattern', run: redis },
}
