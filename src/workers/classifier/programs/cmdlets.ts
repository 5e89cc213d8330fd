import type { Command, Output, Program, Programs } from '../command.ts'
import { access, accessAll, checkRoute, readFile, writeFile } from '../paths/access.ts'
import { parentOf } from '../paths/resolve.ts'
import { callMethod } from '../powershell/dotnet.ts'
import { runFile } from '../scripts.ts'
import { DOWNLOADED, ENVIRONMENT, joinWords, LISTED, splitWord, UNKNOWN, withText, type Word } from '../word.ts'
import { unpack } from './archives.ts'
import { checkPrinted } from './builtins.ts'
import { saveDownload } from './downloaders.ts'
import { copy } from './files.ts'
import { evaluate, marked } from './shells.ts'
import { changeDirectory, within } from './start.ts'
import { checkEnvironmentSearch } from './text.ts'

const PATH = '-path -literalpath -filepath -pspath -lp'

/** The values of parameters that may be given by name or by position, in the order of their positions. */
function bind({ args }: Command, ...parameters: string[]): (Word | undefined)[] {
  let position = 0
  return parameters.map((names) => args.value(names) ?? args.operands[position++])
}

/** Every path that a cmdlet is given, or else is piped. */
function paths({ args, stdin }: Command): Word[] {
  const named = [...args.values(PATH), ...args.operands]
  return named.length > 0 || !stdin ? named : splitWord({ ...stdin, glob: true }, /\n/)
}

function list(command: Command): Output {
  const { args, scope, name, span } = command
  const [root = { text: '.', span }] = paths(command)
  access(scope, root, /^env:/i.test(root.text) ? 'read' : 'list')
  if (/^env:/i.test(root.text)) return ENVIRONMENT
  const filter = args.value('-filter -include') ?? args.operands[1]
  return name === 'get-childitem' && (filter || !/\.\w+$|\*/.test(root.text.replace(/\.ssh$/, '')))
    ? `${root.text}/${filter?.text ?? UNKNOWN}`
    : root.text
}

function setContent(command: Command): Output {
  const { args, scope, name, stdin, span } = command
  const [file, value] = bind(command, PATH, '-value -inputobject')
  const contents = value ?? stdin ?? { text: '', span }
  const leaf = name === 'new-item' ? args.value('-name') : undefined
  const target = leaf ? withText(leaf, `${file?.text ?? '.'}/${leaf.text}`) : file
  if (target) writeFile(scope, target, contents, name === 'add-content' || args.has('-append'))
  else accessAll(scope, paths(command), 'write')
  checkPrinted({ scope, words: value ? [value] : [] })
  return name === 'tee-object' ? contents : ''
}

function copyItem(command: Command): void {
  const { args, scope, name } = command
  const named = args.value('-destination -destinationpath -newname')
  const all = paths(command)
  copy(scope, named ? all : all.slice(0, -1), named ?? all.at(-1), /^(?:move|rename)/.test(name))
}

function request(command: Command): Output {
  const { args, scope } = command
  for (const url of [...args.values('-uri -source'), ...args.operands]) checkRoute(scope, url)
  accessAll(scope, args.values('-infile'), 'read')
  checkPrinted({ scope, words: args.values('-body') })
  for (const file of [...args.values('-outfile -destination'), ...args.operands.slice(1)]) saveDownload(scope, file)
  return DOWNLOADED
}

function startProcess(command: Command): Output {
  const { args, scope } = command
  const [program] = bind(command, PATH)
  if (!program || /^https?:/.test(program.text)) return undefined
  const rest = [...args.values('-argumentlist -args'), ...args.operands.filter((word) => word !== program)]
  // The list is joined into one command line, which the program splits again.
  const words = rest.flatMap((word) =>
    (word.text.match(/(?:"[^"]*"?|[^\s"])+/g) ?? []).map((text) => withText(word, text.replaceAll('"', ''))),
  )
  return within(scope, args.value('-workingdirectory')).run([program, ...words])
}

function selectString(command: Command): void {
  const [pattern] = bind(command, '-pattern')
  accessAll(
    command.scope,
    [...command.args.values(PATH), ...command.args.operands.filter((word) => word !== pattern)],
    'read',
  )
  checkEnvironmentSearch(command, pattern ? [pattern] : [])
}

function print(command: Command): Output {
  checkPrinted(command)
  return joinWords([...command.args.operands, ...command.args.values('-inputobject -object')], '\n')
}

const passesOn = ({ stdin }: Command): Output => stdin

const cmdlets = (table: Programs): Programs =>
  Object.fromEntries(
    Object.entries(table).map(([names, program]): [string, Program] => [names, { style: 'cmdlet', ...program }]),
  )

export const CMDLETS = cmdlets({
  'get-childitem get-item resolve-path convert-path': { run: list },
  'get-content import-csv import-clixml format-hex import-powershelldatafile': {
    run: (command) => joinWords(paths(command).map((file) => readFile(command.scope, file))),
  },
  'set-content add-content out-file tee-object new-item export-csv export-clixml set-item': { run: setContent },
  'remove-item clear-content clear-item': { files: (command) => accessAll(command.scope, paths(command), 'write') },
  'set-itemproperty new-itemproperty remove-itemproperty rename-itemproperty clear-itemproperty set-acl': {
    files: (command) => accessAll(command.scope, paths(command).slice(0, 1), 'write'),
  },
  'import-certificate import-pfxcertificate': {
    files: ({ scope, args }) => accessAll(scope, args.values('-certstorelocation'), 'write'),
  },
  'copy-item move-item rename-item compress-archive': { files: copyItem },
  'expand-archive': {
    files(command) {
      const [archive, directory] = bind(command, PATH, '-destinationpath')
      unpack(command.scope, archive && readFile(command.scope, archive), directory)
    },
  },
  'select-string': { files: selectString },
  'invoke-webrequest invoke-restmethod start-bitstransfer': { run: request },
  'invoke-expression': {
    run(command) {
      const [code = command.stdin] = bind(command, '-command')
      return code && evaluate(command.scope.withStdin(undefined), 'powershell', marked(code, command))
    },
  },
  'start-process invoke-item': { valued: '-verb', run: startProcess },
  'import-module': {
    files(command) {
      for (const file of paths(command)) if (/\.psm?1$/i.test(file.text)) runFile(command.scope, file, 'powershell')
    },
  },
  'set-location': {
    run: (command) => changeDirectory(command.scope, paths(command)[0] ?? { text: '~', span: command.span }),
  },
  'get-location': { run: ({ scope }) => scope.shell.cwd },
  'join-path': {
    run: ({ args }) => joinWords([...args.values(PATH), ...args.operands, ...args.values('-childpath')], '/').text,
  },
  'split-path': {
    run: (command) =>
      command.args.has('-leaf') ? UNKNOWN : parentOf(command.scope.resolve(paths(command)[0]?.text ?? UNKNOWN)),
  },
  'new-object': { run: (command) => `[${bind(command, '-typename -comobject')[0]?.text ?? ''}]` },
  'set-alias': {
    run(command) {
      const [alias, value] = bind(command, '-name', '-value')
      if (alias && value) command.scope.shell.variables.set(`alias ${alias.text.toLowerCase()}`, value.text)
      return ''
    },
  },
  'write-output write-host write-information write-warning write-error set-clipboard': { run: print },
  'where-object': {
    run(command) {
      checkEnvironmentSearch(command, [
        { text: command.scope.source.text.slice(command.span.start, command.span.end), span: command.span },
      ])
      return command.stdin
    },
  },
  'out-string sort-object select-object select': { run: passesOn },
  'foreach-object': {
    run({ args, scope, stdin, span }) {
      const member = args.value('-membername') ?? args.operands[0]
      return callMethod(scope, { text: stdin?.text ?? UNKNOWN, span }, member?.text.toLowerCase() ?? '', [])
    },
  },
  'get-process gps': { run: ({ args }) => (args.has('-id') ? UNKNOWN : LISTED) },
  'get-command': { run: ({ args }) => args.operand(0) },
  'test-path get-acl get-filehash get-help get-itemproperty': {
    files: (command) => accessAll(command.scope, paths(command), 'list'),
  },
})
