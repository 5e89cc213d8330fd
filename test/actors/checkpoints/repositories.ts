import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { treeOf } from '../../../dev/rig/files.ts'
import { doneInGitTexts } from '../../../src/domain/checkpoints/git-lines.ts'
import { plannedLinesOf } from '../../../src/domain/checkpoints/git-texts.ts'
import { scratchFolder } from '../../support/child.ts'
import { openSession } from './rig.ts'

// Real repositories, in which the agent's commands and the user's both run through the system's git.

const IDENTITY = { NAME: 'Dev', EMAIL: 'dev@example.com' }
const ENVIRONMENT = {
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_EDITOR: 'true',
  ...Object.fromEntries(
    ['AUTHOR', 'COMMITTER'].flatMap((role) =>
      Object.entries(IDENTITY).map(([key, value]) => [`GIT_${role}_${key}`, value]),
    ),
  ),
}

export const shellIn = (cwd) => (command) =>
  execFileSync('bash', ['-c', command], {
    cwd,
    env: { ...process.env, ...ENVIRONMENT },
    encoding: 'utf8',
    stdio: 'pipe',
  })

/** Writes `name` with this subject as its one line, and commits it. */
export const commit = (subject, name = `${subject}.txt`) =>
  `echo ${subject} > ${name} && git add ${name} && git commit -qm ${subject}`

export const HISTORY = ['one', 'two', 'three', 'four'].map((subject) => commit(subject)).join(' && ')
export const SPIKE = `git switch -qc spike && ${commit('idea')} && git switch -q main`
/** Both branches have changed the same line. */
export const DIVERGED = `${commit('base', 'a')} && git switch -qc other && ${commit('theirs', 'a')} && git switch -q main && ${commit('ours', 'a')}`
export const STASHES = `${HISTORY} && for n in 1 2 3; do echo $n > one.txt; git stash push -qm kept-$n; done`

export const PRUNE = 'git reflog expire --expire=now --all && git gc -q --prune=now'

/** All that an undo must restore, as git itself tells it. Looking writes nothing to the repository. */
export function gitStateOf(folder) {
  const sh = shellIn(folder)
  const gitDir = resolve(folder, sh('git rev-parse --git-dir').trim())
  return {
    refs: sh(`git for-each-ref --format='%(refname) %(objectname) %(upstream)' refs/heads refs/tags`),
    head: sh('git symbolic-ref -q HEAD || git rev-parse HEAD'),
    stash: sh(`git stash list --date=raw --format='%H %gd %gs'`),
    index: sh('git ls-files --stage -v'),
    status: sh('git --no-optional-locks status --porcelain=v2'),
    unfinished: ['rebase-merge', 'rebase-apply', 'sequencer', 'MERGE_HEAD'].filter((name) =>
      existsSync(`${gitDir}/${name}`),
    ),
    picking: sh('git rev-parse -q --verify CHERRY_PICK_HEAD || true'),
    files: treeOf(folder, { withGit: false }),
  }
}

/** What `git fsck` complains of. It throws when it finds damage. */
export const fsck = (folder) => shellIn(folder)('git fsck --full --no-dangling 2>&1').replace(/^notice: .*\n/gm, '')

/** A session that works in `workspace`, which is a repository. */
export function sessionIn(engine, workspace, session?) {
  const agent = openSession(engine, workspace, session)
  const user = shellIn(workspace)
  const { checkpoints } = engine

  /** Runs a command as the agent, whether or not it succeeds. */
  async function run(command, facts?) {
    const { checkpoint, ref } = await agent.begin('bash', { command }, facts)
    user(`(${command}\n) >/dev/null 2>&1 || true`)
    await checkpoint.finish()
    return ref
  }

  return {
    ...agent,
    user,
    run,
    state: () => gitStateOf(workspace),
    undo: (ref, more?) => checkpoints.revert({ ...ref, ...more }),
    redo: (ref, more?) => checkpoints.revert({ ...ref, ...more, redo: true }),
    async words(ref) {
      const change = await agent.checkpoint(ref)
      return change && doneInGitTexts(change.repositories).map(({ en }) => en)
    },
  }
}

export const previewOf = async (agent, ref) =>
  (await agent.undo(ref, { dryRun: true })).repositories.flatMap(plannedLinesOf).map(({ text }) => text.en)

/** A session in a new repository on `main`, after the user has run `setUp` there. */
export function repositoryWith(engine, setUp = 'true', initOptions = '') {
  const agent = sessionIn(engine, scratchFolder())
  agent.user(
    `git init -q -b main ${initOptions} && git config gc.auto 0 && git config maintenance.auto false && ${setUp}`,
  )
  return agent
}

/** Gives the repository an `origin` with its `main`, and returns a shell in a teammate's clone of that. */
export function withTeammate(agent) {
  const folder = scratchFolder()
  agent.user(`git init -q --bare -b main ${folder}/origin.git && git remote add origin ${folder}/origin.git`)
  agent.user(`git push -qu origin main && git clone -q ${folder}/origin.git ${folder}/clone`)
  return shellIn(`${folder}/clone`)
}
