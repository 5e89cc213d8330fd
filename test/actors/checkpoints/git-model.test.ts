import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { commit, fsck, repositoryWith } from './repositories.ts'
import { isPosix } from './rig.ts'
import { sharedEngine } from './shared.ts'

// The agent's git commands, the user's commits, prunes, undos and redos are mixed in a real repository. An agent's call
// may drop a commit of the user's, and its redo may drop the same again. Nothing else may, and its undo brings them back.

const engine = sharedEngine()

/** Each is given a text that nothing else has. */
const AGENT = [
  (text) => commit(text),
  (text) => `echo ${text} > shared.txt && git commit -qam ${text}`,
  (text) => `echo ${text} > ${text}.txt && git add -A && git commit -q --amend -m ${text}`,
  (text) => `echo ${text} > shared.txt && git add shared.txt && echo more >> shared.txt`,
  (text) => `echo ${text} > shared.txt && git stash -q`,
  (text) => `git switch -qc ${text}`,
  (text) => `git tag ${text}`,
  () => 'git reset -q --hard HEAD~1',
  () => 'git reset -q --hard HEAD~2',
  () => 'git reset -q HEAD~1',
  () => 'git restore --staged --worktree .',
  () => 'git switch -q side',
  () => 'git switch -q main',
  () => 'git checkout -q --detach HEAD~1',
  () => 'git branch -qD side',
  () => 'git branch -qf side',
  () => 'git merge side',
  () => 'git rebase side',
  () => 'git rebase --abort || git merge --abort',
  () => 'git stash drop',
]
const USER = [
  (text) => commit(text),
  (text) => commit(text),
  (text) => `echo ${text} > shared.txt && git commit -qam ${text}`,
  (text) => `git switch -q side && ${commit(text)}`,
  () => 'git switch -q main',
  () => 'git reset -q --keep HEAD~1',
]
const PRUNE =
  'git reflog expire --expire=now HEAD $(git for-each-ref --format="%(refname)" refs/heads); git gc -q --prune=now'

const step = fc.oneof(
  {
    weight: 6,
    arbitrary: fc.record({ type: fc.constant('agent'), n: fc.nat(AGENT.length - 1), isUndoneAtOnce: fc.boolean() }),
  },
  { weight: 2, arbitrary: fc.record({ type: fc.constant('user'), n: fc.nat(USER.length - 1) }) },
  { weight: 4, arbitrary: fc.record({ type: fc.constant('toggle'), back: fc.nat(2) }) },
  { weight: 1, arbitrary: fc.record({ type: fc.constant('rewind'), back: fc.nat(3) }) },
  { weight: 1, arbitrary: fc.record({ type: fc.constant('prune') }) },
)

async function play(steps, seen) {
  const setUp = `${commit('user0', 'shared.txt')} && git switch -qc side && ${commit('user1', 'shared.txt')} && git switch -q main`
  const agent = repositoryWith(engine, `${setUp} && ${commit('user2')} && ${commit('user3')}`)
  const tryAsUser = (command) => agent.user(`(${command}) >/dev/null 2>&1 || true`)
  const linesOf = (command) => new Set(agent.user(command).split('\n').filter(Boolean))
  const reachable = () => linesOf('git rev-list --all $(git stash list --format=%H)')
  const usersCommits = reachable()
  const reachableOfUser = () => reachable().intersection(usersCommits)
  const calls = []
  let count = 4

  async function toggle(call) {
    const redo = call.isUndone
    const [state, owned] = [agent.state(), reachableOfUser()]
    const reply = await agent.undo(call.ref, { redo })
    seen[reply.ok ? 'moved' : 'refused'] += 1
    expect(reply.reason).not.toBeOneOf(['failed', 'damaged'])
    expect(reply.repositories?.[0]?.obstacle?.reason).not.toBe('unreadable')
    if (!reply.ok) return expect(agent.state()).toEqual(state)
    call.isUndone = !redo
    const owed = redo ? owned.difference(call.dropped) : owned.union(call.dropped)
    expect([...owed.difference(reachable())]).toEqual([])
  }

  async function callAsAgent({ n, isUndoneAtOnce }) {
    const [before, owned] = [agent.state(), reachableOfUser()]
    const ref = await agent.run(AGENT[n](`agent${count++}`), { turn: calls.length + 1 })
    const after = agent.state()
    const change = await agent.checkpoint(ref)
    if (!change) return expect(after).toEqual(before)
    const call = { ref, isUndone: false, dropped: owned.difference(reachable()) }
    calls.push(call)
    const isUnfinished = ({ unfinished }) => unfinished.length > 0
    if (!isUndoneAtOnce) return
    // Nothing moves in the middle of a merge or a rebase that the call did not start.
    if (isUnfinished(before) && isUnfinished(after) && change.repositories.length > 0) {
      return expect(await agent.undo(ref)).toMatchObject({ repositories: [{ obstacle: { reason: 'in-progress' } }] })
    }
    await toggle(call)
    expect(agent.state()).toEqual(before)
    await toggle(call)
    expect(agent.state()).toEqual(after)
    seen.exact += 1
  }

  async function rewindAndRedo(turn) {
    const [state, owned] = [agent.state(), reachableOfUser()]
    const ref = { session: agent.session, turn }
    if ((await agent.undo(ref)).ok) {
      seen.rewound += 1
      expect([...owned.difference(reachable())]).toEqual([])
      tryAsUser(PRUNE)
      expect(await agent.redo(ref)).toMatchObject({ ok: true })
    }
    expect(agent.state()).toEqual(state)
  }

  function actAsUser(n) {
    const known = reachable()
    tryAsUser(USER[n](`user${count++}`))
    for (const id of reachable().difference(known)) usersCommits.add(id)
  }

  for (const one of steps) {
    const index = calls.length - 1 - one.back
    if (one.type === 'agent') await callAsAgent(one)
    else if (one.type === 'user') actAsUser(one.n)
    else if (one.type === 'prune') tryAsUser(PRUNE)
    else if (calls[index]) await (one.type === 'toggle' ? toggle(calls[index]) : rewindAndRedo(index + 1))
  }
  expect(fsck(agent.workspace)).toBe('')
}

it.runIf(isPosix)(
  "drops no commit of the user's, and is exact, whatever the order of git commands, undos and redos",
  { timeout: 600_000 },
  async () => {
    const seen = { exact: 0, moved: 0, refused: 0, rewound: 0 }
    const stories = fc.array(step, { minLength: 12, maxLength: 18 })
    const numRuns = Number(process.env.MODEL_RUNS ?? 10)
    await fc.assert(
      fc.asyncProperty(stories, (steps) => play(steps, seen)),
      { seed: 24, numRuns, endOnFailure: true },
    )
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(2)
  },
)
