import type { Command, CommandOutput, Program, Programs } from '../command.ts'
import { judgeRequest } from '../outward/requests.ts'
import { access, accessAll, checkRoute, readFile, redirectTo, writeFile } from '../paths/access.ts'
import { currentDirectory } from '../paths/alternatives.ts'
import { excluding } from '../paths/filling.ts'
import { baseName, parentOf } from '../paths/resolve.ts'
import { noteReplaced } from '../paths/targets.ts'
import { callMethod } from '../powershell/dotnet.ts'
import { setVariable } from '../powershell/variables.ts'
import { runFile } from '../scripts.ts'
import { DOWNLOADED, joinWords, LISTED, UNKNOWN, unknownFrom, withText, type Word } from '../word.ts'
import { unpack } from './archives.ts'
import { checkPrinted } from './builtins.ts'
import { copy } from './copying.ts'
import { enterDirectory, noteMadeFolder } from './directories.ts'
import { checkSent, saveDownload, textsOf, uploadedTexts } from './downloaders.ts'
import { listItems, PATH, paths, pipedItems, whereObject } from './items.ts'
import { evaluate, withCommandSpan } from './shells.ts'
import { within } from './start.ts'
import { checkEnvironmentSearch } from './text.ts'

/** The values of parameters that may be given by name or by position, in the order of their positions. */
function bind({ args }: Command, ...parameters: string[]): (Word | undefined)[] {
  let position = 0
  return parameters.map((names) => args.value(names) ?? args.operands[position++])
}

function setContent(command: Command): CommandOutput {
  const { args, scope, name, stdin, span } = command
  const [file, value] = bind(command, PATH, '-value -inputobject')
  const contents = value ?? stdin ?? { text: '', span }
  const leaf = name === 'new-item' ? args.value('-name') : undefined
  const target = leaf ? withText(leaf, `${file?.text ?? '.'}/${leaf.text}`) : file
  const appends = name === 'add-content' || args.has('-append')
  const itemType = args.value('-itemtype -type')?.text ?? 'file'
  const keepsExisting = name === 'new-item' ? !args.has('-force') : args.has('-noclobber')
  if (!target) accessAll(scope, paths(command), appends || keepsExisting ? 'write' : 'overwrite')
  else if (!/^f/i.test(itemType)) access(scope, target, 'write')
  else
    (/^(?:out-file|tee-object)$/.test(name) ? redirectTo : writeFile)(
      scope.marked({ keepsExisting }),
      target,
      contents,
      appends,
    )
  if (target && name === 'new-item' && /^d/i.test(itemType)) noteMadeFolder(scope, target, true)
  if (target && /link|junction/i.test(itemType)) noteReplaced(scope, target)
  checkPrinted({ scope, words: value ? [value] : [] })
  return name === 'tee-object' ? contents : ''
}

function copyItem(command: Command): void {
  const { args, scope, name } = command
  const named = args.value('-destination -destinationpath -newname')
  const given = paths(command)
  // With files piped in, the one operand is where they go.
  const all = !named && given.length === 1 ? [...pipedItems(command), ...given] : given
  const sources = named ? all : all.slice(0, -1)
  const target = named ?? all.at(-1)
  // A new name is in the same folder as the old one.
  const isNewName = name === 'rename-item' && target && baseName(target.text) === target.text
  const renamed = isNewName ? withText(target, `${sources[0]?.text ?? '.'}/../${target.text}`) : target
  copy(scope, sources, renamed, {
    how: /^(?:move|rename)/.test(name) ? 'move' : 'copy',
    isExcluded: excluding(args.values('-exclude')),
  })
}

function request(command: Command): CommandOutput {
  const { args, scope, stdin, span } = command
  const urls = [...args.values('-uri -source'), ...args.operands]
  for (const url of urls) checkRoute(scope, url)
  const bodies = [...args.values('-body -form'), stdin]
  checkSent(scope, bodies)
  judgeRequest(scope, {
    urls: textsOf(urls.slice(0, 1)),
    method: args.value('-method')?.text,
    bodies: [...textsOf(bodies), ...uploadedTexts(command, args.values('-infile'))],
    headers: textsOf(args.values('-headers -token')),
    span,
  })
  for (const file of [...args.values('-outfile -destination'), ...args.operands.slice(1)]) saveDownload(scope, file)
  return DOWNLOADED
}

function startProcess(command: Command): CommandOutput {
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
    [...command.args.values(PATH), ...command.args.operands.filter((word) => word !== pattern), ...pipedItems(command)],
    'read',
  )
  checkEnvironmentSearch(command, pattern ? [pattern] : [])
}

function print(command: Command): CommandOutput {
  checkPrinted(command)
  return joinWords([...command.args.operands, ...command.args.values('-inputobject -object')], '\n')
}

const passesOn = ({ stdin }: Command): CommandOutput => stdin

const cmdlets = (table: Programs): Programs =>
  Object.fromEntries(
    Object.entries(table).map(([names, program]): [string, Program] => [names, { style: 'cmdlet', ...program }]),
  )

export const CMDLETS = cmdlets({
  'get-childitem get-item resolve-path convert-path': { run: listItems },
  'get-content import-csv import-clixml format-hex import-powershelldatafile': {
    run: (command) => joinWords(paths(command).map((file) => readFile(command.scope, file))),
  },
  'set-content add-content out-file tee-object new-item export-csv export-clixml set-item': { run: setContent },
  'remove-item': { files: (command) => accessAll(command.scope, paths(command), 'delete') },
  'clear-content clear-item': { files: (command) => accessAll(command.scope, paths(command), 'overwrite') },
  'new-temporaryfile': { run: ({ scope }) => scope.scan.temporaryPath() },
  'send-mailmessage': {
    files: (command) =>
      accessAll(command.scope, [...command.args.values('-attachments'), ...pipedItems(command)], 'read'),
  },
  'set-itemproperty new-itemproperty remove-itemproperty rename-itemproperty clear-itemproperty set-acl': {
    files: (command) => accessAll(command.scope, paths(command).slice(0, 1), 'attributes'),
  },
  'import-certificate import-pfxcertificate': {
    files: ({ scope, args }) => accessAll(scope, args.values('-certstorelocation'), 'write'),
  },
  'copy-item move-item rename-item compress-archive': { files: copyItem },
  'expand-archive': {
    files(command) {
      const [archive, directory] = bind(command, PATH, '-destinationpath')
      if (!archive) return
      const { args, scope } = command
      // Without a destination, it makes a folder with the archive's name.
      const folder = directory ?? withText(archive, baseName(archive.text).replace(/\.\w+$/, ''))
      unpack(scope, readFile(scope, archive), { file: archive, directory: folder, keepsExisting: !args.has('-force') })
    },
  },
  'select-string select-xml': { files: selectString },
  'invoke-webrequest invoke-restmethod start-bitstransfer': { run: request },
  'invoke-expression': {
    run(command) {
      const [code = command.stdin] = bind(command, '-command')
      return code && evaluate(command.scope.withStdin(undefined), 'powershell', withCommandSpan(code, command))
    },
  },
  'start-process invoke-item': { valued: '-verb', run: startProcess },
  'import-module': {
    files(command) {
      for (const file of paths(command)) if (/\.psm?1$/i.test(file.text)) runFile(command.scope, file, 'powershell')
    },
  },
  'set-location': {
    run: (command) => enterDirectory(command.scope, paths(command)[0] ?? { text: '~', span: command.span }),
  },
  'get-location': { run: ({ scope }) => currentDirectory(scope) },
  'join-path': {
    run: ({ args }) => joinWords([...args.values(PATH), ...args.operands, ...args.values('-childpath')], '/').text,
  },
  'split-path': {
    run: (command) =>
      command.args.has('-leaf') ? UNKNOWN : parentOf(command.scope.resolve(paths(command)[0]?.text ?? UNKNOWN)),
  },
  'new-object': { run: (command) => `[${bind(command, '-typename -comobject')[0]?.text ?? ''}]` },
  'set-variable': {
    run(command) {
      // Its options decide whether and where the value arrives, so the variable only loses the value that it had.
      const [name, value = command.stdin] = bind(command, '-name', '-value')
      if (name) setVariable(command.scope, name.text, [unknownFrom(value?.text)])
      return ''
    },
  },
  'set-alias': {
    run(command) {
      const [alias, value] = bind(command, '-name', '-value')
      if (alias && value) command.scope.shell.variables.set(`alias ${alias.text.toLowerCase()}`, value.text)
      return ''
    },
  },
  'write-output write-host write-information write-warning write-error set-clipboard': { run: print },
  'where-object': { run: whereObject },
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
