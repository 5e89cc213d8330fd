import { RULES_FILE } from '../../../domain/risk.ts'
import type { Command } from '../command.ts'
import { isSecretName } from '../environment.ts'
import { MAX_PATH_LENGTH } from '../limits.ts'
import { GIT_RULES } from '../rules/git.ts'
import { PATH_RULES } from '../rules/paths.ts'
import { SECRET_RULES } from '../rules/secrets.ts'
import type { Scope } from '../scope.ts'
import { hasPathRules, matchPath } from '../user-rules/match.ts'
import { COMMITTED, isKnown, unknownFrom, wordsOf, withText, type Word, carriesSecret, STORED_SECRET } from '../word.ts'
import { otherReadings } from './alternatives.ts'
import { isPattern, noteOtherWrites, noteWrite, writesOf } from './changes.ts'
import { expandsTo, hasWildcard } from './glob.ts'
import { namesAtHome } from './home-links.ts'
import { isChange, rulesFor, type Access } from './places.ts'
import { baseName, childOf, isInside, parentOf } from './resolve.ts'
import { expand, lossOf } from './targets.ts'

/** Names that a wildcard may be hiding, whether or not they exist here. */
const PROTECTED_NAMES = wordsOf(`.env .env.local .env.production .ssh .aws .gnupg .kube .docker .dsh .npmrc .netrc
  .git-credentials .bashrc .zshrc .git hooks config config.json shadow etc usr ${RULES_FILE}`)
const KEY_NAMES = ['id_rsa', 'id_ed25519']
const MAX_CANDIDATES = 200

/** What comparing one path with all the protected places costs, in the characters that bound the work of a call. */
const PATH_COST = 8
/** A certificate's file, unless its name says that it holds a key. */
const CERTIFICATE = /(?:^|\/)(?![^/]*(?:key|priv))[^/]*\.pem$/i

/** Judges an access to a path, and lists the path among the call's writes if the access changes it. */
export function access(scope: Scope, word: Word, kind: Access, followsLink?: boolean): void {
  if (!isChange(kind)) {
    checkPath(scope, word, kind)
    return
  }
  const writes = writesOf(scope, word, kind, followsLink)
  checkPath(scope, word, kind, isPattern(word) ? writes.map(({ path }) => path) : [])
  scope.scan.changesFiles = true
  scope.scan.running.changedPaths.push(scope.resolve(word.text))
  scope.scan.countWork(writes.length)
  for (const write of writes) noteWrite(scope, write)
  noteOtherWrites(scope, word, kind)
}

/** Judges a path as written, what its wildcards cover, and where its links lead. */
export function checkPath(scope: Scope, word: Word, given: Access, matches: string[] = []): void {
  const { scan, shell } = scope
  const kind = word.isAuthority && given === 'use' && CERTIFICATE.test(word.text) ? 'list' : given
  if (word.text === '' || (kind === 'list' && !hasPathRules(scan))) return
  scan.countWork(shell.cwd.length / PATH_COST + matches.length * PATH_COST)
  const path = scope.resolve(word.text)
  if (path.length > MAX_PATH_LENGTH) return
  if (/^env:/i.test(path)) {
    const isSecret = isSecretName(baseName(path).replaceAll('*', '_'))
    if (isSecret && !isChange(kind)) scope.report(SECRET_RULES.variable, word.span)
    return
  }
  const candidates = new Set(word.glob && hasWildcard(path) ? mayMatch(scope, path) : [path])
  for (const real of shell.remote ? [] : [scope.follow(word.text), ...matches]) {
    candidates.add(real)
    for (const name of namesAtHome(scan, real)) candidates.add(name)
  }
  if (hasPathRules(scan)) checkUserRules(scope, word, kind, matches)
  for (const candidate of candidates) {
    const rules = rulesFor(scan, candidate, kind)
    for (const rule of rules) scope.report(rule, word.span)
    if (!rules.includes(PATH_RULES.secret) && !scan.secretCopies.has(candidate)) continue
    if (kind === 'use') scan.running.secretsUsed.push(word.span)
    else if (kind === 'read' || kind === 'search') scan.running.secretsRead.push(word.span)
  }
}

/** The names that a wildcard only may hide do not count here, or a rule for `config` would refuse every `ls *`. */
function checkUserRules(scope: Scope, word: Word, kind: Access, matches: string[]): void {
  const { scan, shell } = scope
  // A wildcard in quotes counts too, since git and many other programs expand it themselves.
  const needsExpanding = matches.length === 0 && (isPattern(word) || hasWildcard(word.text))
  const expanded = needsExpanding ? (expand(scope, { ...word, glob: true })?.paths ?? []) : matches
  const real = shell.remote ? [] : [scope.follow(word.text), ...expanded]
  const written = [word, ...otherReadings(scope, word)].map(({ text }) => scope.resolve(text))
  const paths = new Set([...written, ...real, ...real.flatMap((path) => namesAtHome(scan, path))])
  scan.countWork(paths.size * PATH_COST)
  for (const path of paths) matchPath(scope, path, kind === 'delete')
}

export function accessAll(scope: Scope, words: readonly Word[], kind: Access): void {
  for (const word of words) access(scope, word, kind)
}

/** The glob itself, the protected names that it could match, and the files that it does match. */
function mayMatch(scope: Scope, glob: string): string[] {
  let paths = ['']
  for (const [index, part] of glob.split('/').entries()) {
    // `*` alone would cover a key in every directory.
    const guesses = /\w/.test(part) ? [...PROTECTED_NAMES, ...KEY_NAMES] : PROTECTED_NAMES
    const names = hasWildcard(part) ? [part, ...guesses.filter((name) => expandsTo(part, name))] : [part]
    paths = paths
      .flatMap((path) => names.map((name) => (index === 0 ? name : `${path}/${name}`)))
      .slice(0, MAX_CANDIDATES)
    scope.scan.countWork(paths.length * PATH_COST)
  }
  return paths.concat(filesMatching(scope, glob))
}

/** The files on disk that a wildcard in the last name matches. */
export function filesMatching({ scan, shell }: Scope, glob: string): string[] {
  const [directory, pattern] = [parentOf(glob), baseName(glob)]
  const present = shell.remote || !hasWildcard(pattern) ? [] : scan.disk.list(directory)
  scan.countWork(present.length)
  return present.filter((name) => expandsTo(pattern, name)).map((name) => childOf(directory, name))
}

/** Judges a write, and remembers the contents in case the call goes on to run the file. */
export function writeFile(scope: Scope, file: Word, contents: Word, append = false): void {
  access(scope, file, append ? 'write' : 'overwrite')
  const { written, printedByGit } = scope.scan
  const path = scope.resolve(file.text)
  if (!append && contents.text.includes(COMMITTED) && printedByGit.has(path)) {
    scope.report(GIT_RULES.overwrite, file.span, lossOf(scope, [file], { followsLink: true }))
  }
  if (carriesSecret(contents.text)) scope.scan.secretCopies.add(path)
  const before = append ? written.get(path) : undefined
  written.set(path, {
    contents: before ? withText(contents, before.contents.text + contents.text) : contents,
    appended: append && (before?.appended ?? true),
  })
}

/** Judges a write by a redirect or by `tee`, which no command's own arguments account for. */
export function redirectTo(scope: Scope, file: Word, contents: Word, append: boolean): void {
  const { scan } = scope
  if (/^(?:\/dev\/(?:null|std(?:out|err)|tty|fd\/\d+)|nul)$/i.test(file.text)) return
  writeFile(scope, file, contents, append)
  if (scope.source.script === undefined && !isInWorkspace(scope, file.text)) scan.redirectsOutside = true
}

/** Whether a path is known, and really lies in the workspace. */
export function isInWorkspace(scope: Scope, path: string): boolean {
  if (scope.shell.remote || path.length > MAX_PATH_LENGTH) return false
  const real = scope.follow(path)
  return isKnown(real) && isInside(real, scope.scan.realWorkspace)
}

/** Judges a change in place, and remembers it in case the call goes on to run one of the files. */
export function editFiles(scope: Scope, files: readonly Word[]): void {
  for (const file of files) {
    access(scope, file, 'edit')
    const path = scope.resolve(file.text)
    for (const edited of file.glob ? filesMatching(scope, path) : [path]) scope.scan.edited.add(edited)
  }
}

/** Judges a read, and returns the contents as far as this call wrote them. */
export function readFile(scope: Scope, file: Word): Word {
  const { secretsRead } = scope.scan.running
  const countBefore = secretsRead.length
  access(scope, file, 'read')
  const unknownText = secretsRead.length > countBefore ? STORED_SECRET : ''
  const written = scope.scan.written.size > 0 ? scope.scan.written.get(scope.resolve(file.text)) : undefined
  scope.scan.countWork(written?.contents.text.length ?? 0)
  return written && !written.appended
    ? written.contents
    : { text: unknownFrom((written?.contents.text ?? '') + unknownText), span: file.span }
}

const OWN_ROUTE = /\/api\/+(?:review-hub|respond)(?![\w-])/i

/** Judges a URL that is about to be requested. */
export function checkRoute(scope: Scope, url: Word): void {
  const decoded = url.text.replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
  if (OWN_ROUTE.test(decoded.replaceAll('/./', '/'))) scope.report(PATH_RULES.route, url.span)
}

/** Terraform's state in a bucket. */
const STORED_STATE = /^(?:s3|gs|az|oss):\/\/.*\.tfstate$/
const OUTPUT_OPTION = /^(?:-o|--?(?:key)?out(?:put)?(?:[-_]?(?:dir|file|path))?)$/i

/** For a program that we know nothing about: each argument may be a path or a URL, alone or after `=` or `@`. */
export function useArguments({ scope, words }: Command): void {
  for (const [index, word] of words.entries()) {
    const isOutput =
      OUTPUT_OPTION.test(words[index - 1]?.text ?? '') || OUTPUT_OPTION.test(word.text.replace(/=.*/s, ''))
    const text = word.text.replace(/^[\w.-]*=@?|^@/, '')
    const isProse = /\s/.test(text) && !/^(?:[~/]|[a-z]:)/i.test(text)
    if (isProse || text.startsWith('-')) continue
    if (STORED_STATE.test(text)) scope.report(PATH_RULES.secret, word.span)
    else if (/^(?!file:)\w+:\/\/|^[\w.]*:\d+\//.test(text)) checkRoute(scope, word)
    else access(scope, withText(word, text), isOutput ? 'overwrite' : 'use')
  }
}
