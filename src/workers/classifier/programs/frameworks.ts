import type { Command, CommandOutput, Program, Programs } from '../command.ts'
import { useArguments } from '../paths/access.ts'
import type { SourceLanguage } from '../scope.ts'
import { runCode } from '../scripts.ts'
import type { Word } from '../word.ts'
import { runScript } from './shells.ts'
import { afterDashes } from './start.ts'

/** A framework's subcommand that runs code with the application loaded. */
interface CodeSubcommand {
  /** Matches the first operands, joined by spaces. The operands after the match are code or a script. */
  name: RegExp
  language: SourceLanguage
}

const isScriptName = (text: string): boolean => /^(?:-|[\w./-]+\.(?:rb|py|php|exs?|sql|[jt]s))$/.test(text)

/** A single plain word is a name, such as that of an environment or a connection. */
const isCode = ({ text }: Word): boolean => !/^[\w-]*$/.test(text)

/** `code` are the options that take code, and `files` those that take a script. With neither, the code is on standard input. */
function framework(subcommands: CodeSubcommand[], { code = '', files = '', valued = '' } = {}): Program {
  return {
    valued: `${code} ${files} ${valued}`,
    run(command) {
      const { args, scope } = command
      const operands = args.operands.slice(0, args.dashes)
      const line = operands.map(({ text }) => text).join(' ')
      const subcommand = subcommands.find(({ name }) => name.test(line))
      if (!subcommand) {
        useArguments(command)
        return undefined
      }
      const { name, language } = subcommand
      const given = operands.slice(name.exec(line)?.[0].trim().split(' ').length)
      const scripts = [...args.values(files), ...given.filter(({ text }) => isScriptName(text))]
      const texts = [...args.values(code), ...given.filter((word) => !isScriptName(word.text) && isCode(word))]
      for (const text of texts) runCode(scope.subshell(), language, text)
      for (const script of scripts) runScript(command, scope.subshell(), language, script)
      if (language === 'sql') runClientOptions(command)
      return texts.length + scripts.length === 0 ? runScript(command, scope.subshell(), language) : undefined
    },
  }
}

/** `dbshell -- -c 'SQL'` hands its options to the database's own client. */
function runClientOptions(command: Command): void {
  for (const word of afterDashes(command)) if (/\s/.test(word.text)) runCode(command.scope.subshell(), 'sql', word)
}

const DJANGO = framework(
  [
    { name: /^shell\w*(?: |$)/, language: 'python' },
    { name: /^dbshell(?: |$)/, language: 'sql' },
  ],
  { code: '-c --command', valued: '--settings -i --interface --database -v' },
)

/** `sqlflush` only prints its statements, which a database client may then be fed. */
const django = (command: Command): CommandOutput =>
  command.args.operand(0) === 'sqlflush' ? 'TRUNCATE tables;' : DJANGO.run?.(command)

export const FRAMEWORKS: Programs = {
  'manage.py django-admin django': { ...DJANGO, run: django },
  flask: framework([{ name: /^shell$/, language: 'python' }], { valued: '-A --app -e --env-file' }),
  'rails rake hanami': framework(
    [
      { name: /^(?:runner|r|console|c)(?: |$)/, language: 'ruby' },
      { name: /^(?:dbconsole|db)$/, language: 'sql' },
    ],
    { valued: '-e --environment' },
  ),
  artisan: {
    ...framework(
      [
        { name: /^tinker(?: |$)/, language: 'php' },
        { name: /^db(?: |$)/, language: 'sql' },
      ],
      { code: '--execute', valued: '--env' },
    ),
    dryRun: '--pretend',
  },
  console: framework([{ name: /^(?:doctrine:query:[sd]ql|dbal:run-sql|d:q:s)(?: |$)/, language: 'sql' }]),
  'wp drush': framework([
    { name: /^(?:db query|sql[:-](?:query|cli)|sqlq|sqlc)(?: |$)/, language: 'sql' },
    { name: /^(?:eval(?:-file)?|php[:-]eval|ev|shell)(?: |$)/, language: 'php' },
  ]),
  'mix iex': framework([{ name: /^(?:run|eval|mix)(?: |$)|^$/, language: 'other' }], { code: '-e --eval' }),
  ace: framework([{ name: /^repl$/, language: 'javascript' }]),
  'prisma supabase typeorm typeorm-ts-node-commonjs typeorm-ts-node-esm': framework(
    [{ name: /^(?:db (?:execute|query)|query)(?: |$)/, language: 'sql' }],
    { files: '--file', valued: '--schema --url --db-url -d --dataSource' },
  ),
}
