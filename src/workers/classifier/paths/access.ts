import { matchPath } from '../ask-rules.ts'
import type { Command } from '../command.ts'
import { MAX_PATH_LENGTH } from '../limits.ts'
import { PATH_RULES } from '../rules/paths.ts'
import { SECRET_RULES } from '../rules/secrets.ts'
import type { Scope } from '../scope.ts'
import { isSecretName } from '../variables.ts'
import { blur, wordsOf, withText, type Word } from '../word.ts'
import { expandsTo, hasWildcard } from './glob.ts'
import { rulesFor, type Access } from './places.ts'
import { baseName, childOf, parentOf } from './resolve.ts'

/** Names that a wildcard may be hiding, whether or not they exist here. */
const PROTECTED_NAMES = wordsOf(`.env .env.local .env.production .ssh .aws .gnupg .kube .docker .dsh .npmrc .netrc
  .git-credentials .bashrc .zshrc .git hooks config config.json shadow etc usr`)
const KEY_NAMES = ['id_rsa', 'id_ed25519']
const MAX_CANDIDATES = 200

/** Judges an access to a path as written, to what its wildcards cover, and to where its links lead. */
export function access(scope: Scope, word: Word, kind: Access): void {
  const { scan, shell } = scope
  if (word.text === '' || (kind === 'list' && !scan.request.askRules?.paths.length)) return
  scan.spend(shell.cwd.length >> 3)
  const path = scope.resolve(word.text)
  if (path.length > MAX_PATH_LENGTH) return
  if (/^env:/i.test(path)) {
    if (kind !== 'write' && isSecretName(baseName(path).replaceAll('*', '_')))
      scope.report(SECRET_RULES.variable, word.span)
    return
  }
  const paths = word.glob && hasWildcard(path) ? covered(scope, path) : [path]
  const real = shell.remote ? path : scan.disk.follow(word.text, shell.cwd, scan.home)
  if (real !== path) paths.push(real)
  for (const candidate of paths) {
    matchPath(scan, candidate)
    for (const rule of rulesFor(scan, candidate, kind)) scope.report(rule, word.span)
  }
}

export function accessAll(scope: Scope, words: readonly Word[], kind: Access): void {
  for (const word of words) access(scope, word, kind)
}

function covered(scope: Scope, glob: string): string[] {
  let paths = ['']
  for (const [index, part] of glob.split('/').entries()) {
    // `*` alone would cover a key in every directory.
    const guesses = /\w/.test(part) ? [...PROTECTED_NAMES, ...KEY_NAMES] : PROTECTED_NAMES
    const names = hasWildcard(part) ? [part, ...guesses.filter((name) => expandsTo(part, name))] : [part]
    paths = paths
      .flatMap((path) => names.map((name) => (index === 0 ? name : `${path}/${name}`)))
      .slice(0, MAX_CANDIDATES)
    scope.scan.spend(paths.length * 8)
  }
  return paths.concat(filesMatching(scope, glob))
}

/** The files on disk that a wildcard in the last name matches. */
export function filesMatching({ scan, shell }: Scope, glob: string): string[] {
  const [directory, pattern] = [parentOf(glob), baseName(glob)]
  const present = shell.remote || !hasWildcard(pattern) ? [] : scan.disk.list(directory)
  scan.spend(present.length)
  return present.filter((name) => expandsTo(pattern, name)).map((name) => childOf(directory, name))
}

/** Judges a write, and remembers the contents in case the call goes on to run the file. */
export function writeFile(scope: Scope, file: Word, contents: Word, append = false): void {
  access(scope, file, 'write')
  const { written } = scope.scan
  const path = scope.resolve(file.text)
  const before = append ? written.get(path) : undefined
  written.set(path, {
    contents: before ? withText(contents, before.contents.text + contents.text) : contents,
    appended: append && (before?.appended ?? true),
  })
}

/** Judges a change in place, and remembers it in case the call goes on to run one of the files. */
export function editFiles(scope: Scope, files: readonly Word[]): void {
  for (const file of files) {
    access(scope, file, 'write')
    const path = scope.resolve(file.text)
    for (const edited of file.glob ? filesMatching(scope, path) : [path]) scope.scan.edited.add(edited)
  }
}

/** Judges a read, and returns the contents as far as this call wrote them. */
export function readFile(scope: Scope, file: Word): Word {
  access(scope, file, 'read')
  const written = scope.scan.written.size > 0 ? scope.scan.written.get(scope.resolve(file.text)) : undefined
  scope.scan.spend(written?.contents.text.length ?? 0)
  return written && !written.appended ? written.contents : { text: blur(written?.contents.text), span: file.span }
}

const OWN_ROUTE = /\/api\/+(?:review-hub|respond)(?![\w-])/i

/** Judges a URL that is about to be requested. */
export function checkRoute(scope: Scope, url: Word): void {
  const decoded = url.text.replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
  if (OWN_ROUTE.test(decoded.replaceAll('/./', '/'))) scope.report(PATH_RULES.route, url.span)
}

const OUTPUT_OPTION = /^(?:-o|--out(?:put)?(?:-?(?:dir|file))?)$/i

/** For a program that we know nothing about: each argument may be a path or a URL, alone or after `=` or `@`. */
export function useArguments({ scope, words }: Command): void {
  for (const [index, word] of words.entries()) {
    const isOutput =
      OUTPUT_OPTION.test(words[index - 1]?.text ?? '') || OUTPUT_OPTION.test(word.text.replace(/=.*/s, ''))
    const text = word.text.replace(/^[\w.-]*=@?|^@/, '')
    const isProse = /\s/.test(text) && !/^(?:[~/]|[a-z]:)/i.test(text)
    if (isProse || text.startsWith('-')) continue
    if (/^(?!file:)\w+:\/\/|^[\w.]*:\d+\//.test(text)) checkRoute(scope, word)
    else access(scope, withText(word, text), isOutput ? 'write' : 'use')
  }
}
