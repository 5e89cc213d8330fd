import { join } from 'node:path'
import { BRANCHES, HEAD, STASH } from '../../../domain/checkpoints/git.ts'
import type { UserRepository } from '../../repository.ts'
import { type EntryMove, isBranch, type StashEntry } from '../repository-moves.ts'
import { parseBranchSettings } from './branch-settings.ts'
import { git, gitFields, type GitOptions } from './run.ts'

// Only git can change refs safely in both of its formats, so for an undo or a redo it does run in the user's repository.
// The commands here read no working file, so they start no filter, and every kind of hook is switched off.

/** `core.hooksPath` does not reach the hooks that newer versions of git let the settings define, so each is disabled by name. */
async function withoutHooks({ gitDir, top }: UserRepository): Promise<GitOptions> {
  // In a partial clone a missing object would start a fetch, through a program that the settings can name.
  const options = { gitDir, workTree: top, variables: { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' } }
  const keys = await gitFields(['config', '--list', '--name-only', '-z'], options)
  const hooks = [...new Set(keys.flatMap((key) => /^hook\..+(?=\.\w+$)/s.exec(key)?.[0] ?? []))]
  const settings = hooks.flatMap((hook, n): [string, string][] => [
    [`GIT_CONFIG_KEY_${n}`, `${hook}.enabled`],
    [`GIT_CONFIG_VALUE_${n}`, 'false'],
  ])
  const variables = { ...options.variables, ...Object.fromEntries(settings), GIT_CONFIG_COUNT: String(hooks.length) }
  return { ...options, variables }
}

export class RefWriter {
  readonly #repository: UserRepository
  readonly #reason: string

  /** `reason` goes into the reflogs. */
  constructor(repository: UserRepository, reason: string) {
    this.#repository = repository
    this.#reason = reason
  }

  /** Git refuses if a branch or a tag no longer has its `before`. */
  async moveRefs(moves: EntryMove[]): Promise<void> {
    const named = moves.filter(({ name }) => name !== HEAD)
    const deletions = named.flatMap(({ name, before, after }) => (after ? [] : `delete ${name} ${before ?? ''}`))
    const updates = named.flatMap(({ name, before, after }) => {
      if (!after) return []
      return before ? `update ${name} ${after} ${before}` : `create ${name} ${after}`
    })
    // One transaction cannot delete `a/b` and create `a`.
    for (const lines of [deletions, updates].filter(({ length }) => length > 0)) {
      await this.#run(['update-ref', '--no-deref', '-m', this.#reason, '--stdin'], { input: `${lines.join('\n')}\n` })
    }
    const head = moves.find(({ name }) => name === HEAD)?.after
    if (head)
      await this.#run([
        ...(isBranch(head) ? ['symbolic-ref'] : ['update-ref', '--no-deref']),
        '-m',
        this.#reason,
        HEAD,
        head,
      ])
  }

  async setBranchSettings(moves: EntryMove[]): Promise<void> {
    const config = ['config', '--file', join(this.#repository.commonDir, 'config')]
    for (const { name, before, after } of moves) {
      const section = `branch.${name.slice(BRANCHES.length)}`
      for (const key of new Set(parseBranchSettings(before).map(([key]) => key))) {
        await this.#run([...config, '--unset-all', `${section}.${key}`])
      }
      for (const [key, value] of parseBranchSettings(after))
        await this.#run([...config, '--add', `${section}.${key}`, value])
    }
  }

  /** Git adds a stash only on top, so those above the first difference are taken off and put on again. */
  async setStash(now: StashEntry[], wanted: StashEntry[]): Promise<void> {
    const firstDifference = now.findIndex(({ id }, n) => id !== wanted[n]?.id)
    const kept = firstDifference < 0 ? now.length : firstDifference
    if (kept === 0 && now.length > 0) await this.#run(['update-ref', '-d', STASH, now.at(-1)?.id ?? ''])
    for (let count = now.length; kept > 0 && count > kept; count--) {
      await this.#run(['reflog', 'delete', '--updateref', '--rewrite', `${STASH}@{0}`])
    }
    for (const { id, message, date } of wanted.slice(kept)) {
      const variables = { GIT_COMMITTER_DATE: date && `@${date}` }
      await this.#run(['update-ref', '--create-reflog', '-m', message || this.#reason, STASH, id], { variables })
    }
  }

  /** The settings are read each time, since they can depend on the branch that is checked out. */
  async #run(args: string[], { input, variables }: Pick<GitOptions, 'input' | 'variables'> = {}): Promise<void> {
    const options = await withoutHooks(this.#repository)
    await git(args, { ...options, input, variables: { ...options.variables, ...variables } })
  }
}
