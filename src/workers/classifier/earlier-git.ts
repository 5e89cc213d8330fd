import type { Arguments } from './arguments.ts'
import { isKnown } from './word.ts'

const MOVES_HEAD = /^(?:commit|reset|checkout|switch|pull|merge|rebase|cherry-pick|revert|am|bisect|update-ref)$/
const FETCHES = /^(?:fetch|pull|remote)$/
const NAMES_REFS = /^(?:branch|tag|update-ref|stash)$/
const FROM_HEAD = /^(?:(?:ORIG_)?HEAD|@|-$)/
/** Such a revision does not depend on a remote, unlike `@{upstream}`. */
const LOCAL_REVISION = /^(?:HEAD|@|[\da-f]{7,})[~^\d]*$/

/** What the earlier git commands of a call may have done to a repository, which its files do not show yet. */
export class EarlierGit {
  hasMovedHead = false
  /** Uncommitted files may be in a commit, a stash or the index by now, and go with that. */
  hasTakenInFiles = false
  #hasFetched = false
  /** The names that a command may have given to another commit. */
  readonly #setNames = new Set<string>()

  note(args: Arguments): void {
    const subcommand = args.operand(0)
    this.hasMovedHead ||= MOVES_HEAD.test(subcommand)
    this.#hasFetched ||= FETCHES.test(subcommand)
    const makesStash = subcommand === 'stash' && !/^(?:list|show|apply|pop|drop|clear|branch)$/.test(args.operand(1))
    this.hasTakenInFiles ||= makesStash || subcommand === 'add' || subcommand === 'commit'
    const names = NAMES_REFS.test(subcommand) ? args.operands : args.values('-b -B -c -C --create --force-create')
    for (const { text } of names) this.#setNames.add(text.replace(/^refs\/\w+\//, ''))
  }

  /** The revision as it can be looked up before the call runs. It is empty if the call itself decides what it means. */
  knownRevision(revision: string): string {
    const name = revision.replace(/^refs\/\w+\/|[~^@].*/g, '')
    const mayDiffer =
      (this.hasMovedHead && FROM_HEAD.test(revision)) ||
      (this.#hasFetched && !LOCAL_REVISION.test(revision)) ||
      (!FROM_HEAD.test(revision) && this.#setNames.has(name))
    return isKnown(revision) && !mayDiffer ? revision : ''
  }
}
