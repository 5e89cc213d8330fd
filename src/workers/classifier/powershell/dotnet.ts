import { recordUnreadable } from '../commands/unreadable.ts'
import { access, checkRoute, readFile, writeFile } from '../paths/access.ts'
import { lossOf } from '../paths/targets.ts'
import { checkPrinted } from '../programs/builtins.ts'
import { copy } from '../programs/copying.ts'
import { saveDownload } from '../programs/downloaders.ts'
import { evaluate } from '../programs/shells.ts'
import { FILE_RULES } from '../rules/files.ts'
import { MACHINE_RULES } from '../rules/machine.ts'
import { SYSTEM_RULES } from '../rules/system.ts'
import type { Scope } from '../scope.ts'
import { inherited } from '../environment.ts'
import { unknownFrom, DOWNLOADED, joinWords, LISTED, UNKNOWN, withText, type Word } from '../word.ts'
import { judgeRequest } from '../outward/requests.ts'

/** The value of a script block. Its commands were judged where it was written, so calling it adds nothing. */
export const SCRIPT_BLOCK = '{block}'

/** Methods that only compute with strings and numbers. */
const TEXT_METHOD =
  /^(?:trim\w*|to(?:string|lower|upper)|(?:starts|ends)with|contains|isnullor\w+|split|join|replace|substring|indexof|round|match(?:es)?|value|name|fullname|length|count)$/

/** Judges a .NET method call, and returns its value. `receiver` is a value, or a type such as `[IO.File]`. */
export function callMethod(scope: Scope, receiver: Word, method: string, values: Word[]): string {
  const type = /^\[(?:[\w.]*\.)?(\w+)\]$/.exec(receiver.text)?.[1]?.toLowerCase()
  const [first = withText(receiver, UNKNOWN), second, third] = values
  const { span } = receiver
  if (!TEXT_METHOD.test(method) || type === 'file') recordUnreadable(scope, `.${method}()`, span)

  if (/^delete(?:file|directory|folder)?$/.test(method)) {
    scope.report(FILE_RULES.inline, span, type === 'file' || type === 'directory' ? lossOf(scope, [first]) : undefined)
    access(scope, type ? first : receiver, 'delete')
  } else if (scope.scan.listedItems.has(receiver.text) && /^(?:open(?:text|read)|copyto|moveto)$/.test(method)) {
    return callFile(scope, method.replace(/to$/, ''), receiver, values[0])
  } else if (
    /^(?:download|upload|openread$|(?:get(?:string|bytearray|stream)?|post)async$)/.test(method) &&
    type !== 'file'
  ) {
    checkRoute(scope, first)
    if (second && method.startsWith('downloadfile')) saveDownload(scope, second)
    const body = third ?? second ?? first
    const bodies = /^(?:upload|post)/.test(method)
      ? [(method.startsWith('uploadfile') ? readFile(scope, body) : body).text]
      : []
    judgeRequest(scope, { urls: [first.text], bodies, headers: [], span })
    return DOWNLOADED
  } else if (method === 'invokescript' || method === 'addscript' || (type === 'scriptblock' && method === 'create')) {
    evaluate(scope, 'powershell', first)
    return SCRIPT_BLOCK
  } else if (method === 'kill' && receiver.text.includes(LISTED)) scope.report(SYSTEM_RULES.kill, span)
  else if (type === 'file' || type === 'directory' || type === 'streamreader')
    return callFile(scope, method, first, second)
  else if (type === 'streamwriter' && method === 'new')
    access(scope, first, second?.text === 'true' ? 'write' : 'overwrite')
  else if (type === 'environment') return callEnvironment(scope, method, first, third && withText(receiver, third.text))
  else if (type === 'process' && method === 'start') scope.read('cmd', joinWords(values))
  else if (type === 'path' && method === 'gettempfilename') return scope.scan.temporaryPath()
  else if (type === 'console') checkPrinted({ scope, words: values })
  else if (type === 'path' && /^(?:combine|join|getfullpath)$/.test(method)) return joinWords(values, '/').text
  else if (/^(?:trim\w*|tostring)$/.test(method) && !type) return receiver.text
  else if (/^(?:startswith|endswith|contains|isnullor\w+)$/.test(method)) return UNKNOWN
  return unknownFrom(receiver.text + joinWords(values).text)
}

function callFile(scope: Scope, method: string, path: Word, other: Word | undefined): string {
  if (/^(?:read|open(?:read|text)$|new$)/.test(method)) return readFile(scope, path).text
  if (method === 'copy' || method === 'move') copy(scope, [path], other, { how: method })
  else if (method.startsWith('set')) access(scope, path, 'attributes')
  else if (method === 'createdirectory') access(scope, path, 'write')
  else if (method === 'replace') copy(scope, [path], other, { how: 'move' })
  else if (/^(?:write|append|create|open)/.test(method))
    writeFile(scope, path, other ?? withText(path, UNKNOWN), method.startsWith('append'))
  return UNKNOWN
}

function callEnvironment(scope: Scope, method: string, name: Word, target: Word | undefined): string {
  if (method === 'setenvironmentvariable' && /machine/i.test(target?.text ?? '') && target)
    scope.report(MACHINE_RULES.settings, target.span)
  if (method === 'getfolderpath' && /startup/i.test(name.text)) return `${scope.scan.home}/Start Menu/Programs/Startup`
  return /^get(?:environmentvariable|folderpath)$/.test(method) ? inherited(name.text, scope) : UNKNOWN
}
