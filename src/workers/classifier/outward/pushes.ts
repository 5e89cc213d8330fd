import { HEAD, REMOTES } from '../../../domain/checkpoints/git.ts'
import type { RefTarget } from '../../../domain/risk.ts'
import type { Command } from '../command.ts'
import { repositoryRoot } from '../paths/repository.ts'
import { childOf, resolvePath } from '../paths/resolve.ts'
import { CURRENT_COMMIT, gitScope } from '../rules/git-losses.ts'
import type { Scope } from '../scope.ts'
import { isKnown, UNKNOWN } from '../word.ts'

// Where `git push` goes, as the files of the repository say.

/** A remote's default branch usually has one of these names. They count as such even where the repository names another. */
const USUAL_DEFAULT_BRANCH = /^(?:main|master|trunk|develop|development|default)$/

class RepositoryFiles {
  readonly #scope: Scope
  readonly #gitDir: string
  readonly #commonDir: string

  constructor(scope: Scope) {
    this.#scope = scope
    const top = repositoryRoot(scope)
    // In a worktree or a submodule, `.git` is a file that names the folder.
    this.#gitDir = resolvePath(this.#read(childOf(top, '.git')).replace(/^gitdir:\s*/, '') || '.git', top)
    this.#commonDir = resolvePath(this.#read(childOf(this.#gitDir, 'commondir')) || '.', this.#gitDir)
  }

  get branch(): string {
    const head = this.#read(childOf(this.#gitDir, 'HEAD'))
    const { branch, commands } = this.#scope.scan
    if (commands.some(({ key }) => /^(?:gh|glab) \w+ checkout/.test(key))) return UNKNOWN
    return branch ?? /^ref: refs\/heads\/(?!\.invalid)(\S+)$/.exec(head)?.[1] ?? UNKNOWN
  }

  defaultBranchOf(remote: string): string | undefined {
    return this.#read(`${this.#commonDir}/refs/remotes/${remote}/HEAD`).split(`refs/remotes/${remote}/`)[1]
  }

  /** `section` is as it stands between the brackets, such as `remote "origin"`. The repository's value beats the user's. */
  setting(section: string, key: string): string | undefined {
    const { home } = this.#scope.scan
    const files = [`${home}/.config/git/config`, `${home}/.gitconfig`, childOf(this.#commonDir, 'config')]
    const blocks = files.flatMap((file) => this.#read(file).split(/^[ \t]*\[/m))
    const pattern = new RegExp(`^[ \\t]*${key}[ \\t]*=[ \\t]*(\\S+)`, 'im')
    return blocks.flatMap((block) => (block.startsWith(`${section}]`) ? (pattern.exec(block)?.[1] ?? []) : [])).at(-1)
  }

  #read(path: string): string {
    const { scan, shell } = this.#scope
    const text = shell.remote || !isKnown(path) ? '' : (scan.disk.load(path).text?.trim() ?? '')
    scan.countWork(text.length / SETTINGS_DISCOUNT)
    return text
  }
}

/** Searching git's settings costs this many times less than reading code. */
const SETTINGS_DISCOUNT = 64

interface Push {
  remote: string
  /** The refs that it changes there, which may be `UNKNOWN`. */
  refs: string[]
  files: RepositoryFiles
}

function pushOf(command: Command): Push {
  const { args } = command
  const files = new RepositoryFiles(gitScope(command))
  const [given, ...refspecs] = args.operands.slice(1).map(({ text }) => text)
  const { branch } = files
  const remote =
    given ??
    files.setting(`branch "${branch}"`, 'pushRemote') ??
    files.setting('remote', 'pushDefault') ??
    files.setting(`branch "${branch}"`, 'remote') ??
    'origin'
  const style = args.find('-c', args.globals).length > 0 ? UNKNOWN : files.setting('push', 'default')
  const isMapped =
    style === UNKNOWN || style === 'matching' || files.setting(`remote "${remote}"`, 'push') !== undefined

  function refOf(refspec: string): string {
    const [source = '', target] = refspec.replace(/^\+/, '').split(':')
    if (target !== undefined) return target || UNKNOWN
    const name = CURRENT_COMMIT.test(source) ? branch : source
    if (isMapped) return UNKNOWN
    return /^(?:upstream|tracking)$/.test(style ?? '') ? (files.setting(`branch "${name}"`, 'merge') ?? UNKNOWN) : name
  }
  const named = args.has('--all --branches --mirror') ? ['*'] : refspecs.map(refOf)
  const refs = args.has('--tags') ? [...named, 'refs/tags/*'] : named.length > 0 ? named : [refOf('HEAD')]
  return { remote, refs: refs.map((ref) => ref.replace(/^(?:refs\/)?heads\//, '')), files }
}

/** The remote's branches that a push overwrites or deletes, as far as it names them, each with what it puts there. */
export function forcedUpdates(command: Command): Omit<RefTarget, 'path'>[] {
  const { args, scope } = command
  const refspecs = args.operands.slice(2).map(({ text }) => text)
  const isForced = args.has('-f --force --force-with-lease -d --delete')
  if (!isForced && !refspecs.some((refspec) => /^[+:]/.test(refspec))) return []
  const { remote, refs } = pushOf(command)
  return refs.flatMap((branch, n) => {
    const refspec = refspecs[n] ?? HEAD
    const isNamed = isKnown(remote + branch) && /^[\w.-]+$/.test(remote) && !/\*|^refs\//.test(branch)
    if (!isNamed || !(isForced || /^[+:]/.test(refspec))) return []
    const ref = `${REMOTES}${remote}/${branch}`
    const [source = ''] = refspec.replace(/^\+/, '').split(':')
    if (source === '' || args.has('-d --delete')) return { ref }
    return { ref, to: isKnown(source) && !scope.scan.earlierGit.hasMovedHead ? source : '' }
  })
}

/** Such as `github.com/team/app`. */
function repositoryAt(url: string): string {
  // A password may hold any character, so all that stands before the last `@` is dropped.
  const [place = ''] = url
    .slice(url.lastIndexOf('@') + 1)
    .replace(/^[\w+]+:\/\//, '')
    .split(/[?#]/, 1)
  return place.replace(/(?<=\w\w):(?:\d+\/)?/, '/').replace(/\.git\/?$/, '')
}

/** Such as `origin/main (github.com/team/app)`. */
export function pushDestinations(command: Command): string[] {
  const { remote, refs, files } = pushOf(command)
  const url = files.setting(`remote "${remote}"`, 'pushurl') ?? files.setting(`remote "${remote}"`, 'url')
  return refs.map(
    (ref) => `${repositoryAt(remote)}${isKnown(ref) ? `/${ref}` : ''}${url ? ` (${repositoryAt(url)})` : ''}`,
  )
}

/** The repository that a code host's tool works on unless it is given another. */
export function originOf({ scope }: Command): string[] {
  const url = new RepositoryFiles(scope).setting('remote "origin"', 'url')
  return url ? [repositoryAt(url)] : []
}

/** Whether a push may change the remote's default branch, or something that is no single branch. */
export function mayPushToDefaultBranch(command: Command): boolean {
  const { remote, refs, files } = pushOf(command)
  const { shell } = command.scope
  const isElsewhere = shell.pathsInDoubt || shell.cwdInDoubt || shell.variables.get('GIT_DIR') !== undefined
  const isImplied =
    command.args.operands.length < 3 || command.args.operands.some(({ text }) => CURRENT_COMMIT.test(text))
  const defaultBranch = files.defaultBranchOf(remote)
  const mayBeDefault = (ref: string): boolean =>
    !isKnown(ref) || /\*|^refs\//.test(ref) || ref === defaultBranch || USUAL_DEFAULT_BRANCH.test(ref)
  return (isImplied && isElsewhere) || refs.some(mayBeDefault)
}

/** The branch's name, if that is what a git command prints. */
export function printedBranch({ args }: Command, scope: Scope): string | undefined {
  const line = args.operands.map(({ text }) => text).join(' ')
  const printsBranch =
    line === 'branch' ? args.has('--show-current') : line === 'rev-parse HEAD' && args.has('--abbrev-ref')
  const { pathsInDoubt, cwdInDoubt } = scope.shell
  return printsBranch && !pathsInDoubt && !cwdInDoubt ? new RepositoryFiles(scope).branch : undefined
}

/** Remembers a change of branch, since a later push in the same call goes to the new one. */
export function noteBranch({ args, scope }: Command): void {
  const subcommand = args.operand(0)
  const isCheckout = /^(?:checkout|switch)$/.test(subcommand) && args.dashes === undefined
  const renames = subcommand === 'branch' && args.has('-m -M --move')
  if (
    !isCheckout &&
    !renames &&
    subcommand !== 'symbolic-ref' &&
    !(subcommand === 'rebase' && args.operands.length > 2)
  )
    return
  // A checkout can fail or name a file, so only a branch that the command makes is certain enough.
  scope.scan.branch = (isCheckout ? args.value('-b -B -c -C --create')?.text : undefined) ?? UNKNOWN
}
