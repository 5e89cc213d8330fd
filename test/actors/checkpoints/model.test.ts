import * as fs from 'node:fs'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { sessionWith, sharedEngine } from './shared.ts'

// Every line is unique and says who wrote it. The model is the set of the user's lines that ought to exist: only an
// agent's call, or the redo of that call, may take one away, and its undo must bring each of those back.

const engine = sharedEngine()
const { checkpoints } = engine
const NAMES = ['a.txt', 'b.txt', 'dir/c.txt', 'dir/文.txt']

const name = fc.constantFrom(...NAMES)
const place = fc.nat(20)
const edit = fc.record({
  how: fc.constantFrom('insert', 'insert', 'replace', 'overwrite', 'delete', 'move'),
  name,
  to: name,
  place,
})
const step = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({ type: fc.constant('command'), edits: fc.array(edit, { minLength: 1, maxLength: 3 }) }),
  },
  { weight: 1, arbitrary: fc.record({ type: fc.constant('write'), name, place }) },
  { weight: 3, arbitrary: fc.record({ type: fc.constant('user'), name, place }) },
  { weight: 4, arbitrary: fc.record({ type: fc.constant('toggle'), back: fc.nat(2) }) },
  { weight: 1, arbitrary: fc.record({ type: fc.constant('rewind'), back: fc.nat(2) }) },
)

const userLinesIn = (tree) =>
  new Set(
    Object.values(tree)
      .join('')
      .match(/user \d+/g),
  )

async function play(steps, seen) {
  const agent = sessionWith(engine)
  const { session } = agent
  let count = 0
  const lineBy = (who) => `${who} ${count++}\n`
  const linesOf = (file) => (fs.existsSync(agent.at(file)) ? agent.get(file).split(/(?<=\n)/) : [])
  const spliced = (file, at, removed, who) => linesOf(file).toSpliced(at, removed, lineBy(who)).join('')
  for (const file of NAMES.slice(0, 3)) agent.put(file, Array.from({ length: 20 }, () => lineBy('user')).join(''))

  function apply({ how, name: file, to, place: at }) {
    if (how === 'insert' || how === 'replace') agent.put(file, spliced(file, at, Number(how === 'replace'), 'agent'))
    else if (how === 'overwrite') agent.put(file, lineBy('agent'))
    else if (how === 'delete') fs.rmSync(agent.at(file), { force: true })
    else if (fs.existsSync(agent.at(file)) && fs.existsSync(agent.at('dir')))
      fs.renameSync(agent.at(file), agent.at(to))
  }

  const calls = []
  async function record(run) {
    const before = agent.tree()
    const ref = await run({ turn: calls.length + 1 })
    const after = agent.tree()
    const touched = NAMES.filter((file) => before[file] !== after[file])
    const destroyed = userLinesIn(before).difference(userLinesIn(after))
    if (touched.length > 0) calls.push({ ref, before, after, touched, destroyed, undone: false })
  }

  async function toggle(call) {
    const tree = agent.tree()
    const redo = call.undone
    const [from, to] = redo ? [call.before, call.after] : [call.after, call.before]
    const reply = await checkpoints.revert({ ...call.ref, redo })
    const now = agent.tree()
    seen[reply.ok ? reply.how : 'refused'] += 1
    if (!redo && !call.wasToggled && call.touched.every((file) => tree[file] === from[file])) {
      expect(call.touched.map((file) => now[file])).toEqual(call.touched.map((file) => to[file]))
    }
    if (!reply.ok) return expect(now).toEqual(tree)

    for (const file of NAMES.filter((one) => !call.touched.includes(one))) expect(now[file]).toBe(tree[file])
    const owed = redo ? userLinesIn(tree).difference(call.destroyed) : userLinesIn(tree).union(call.destroyed)
    expect([...owed.difference(userLinesIn(now))]).toEqual([])
    expect(await checkpoints.revert({ ...call.ref, redo: !redo })).toMatchObject({ ok: true })
    expect(agent.tree()).toEqual(tree)
    await checkpoints.revert({ ...call.ref, redo })
    expect(agent.tree()).toEqual(now)
    Object.assign(call, { undone: !redo, wasToggled: true })
  }

  async function rewindAndRedo(turn) {
    const tree = agent.tree()
    const reply = await checkpoints.revert({ session, turn })
    if (reply.ok) {
      seen.rewound += 1
      expect([...userLinesIn(tree).difference(userLinesIn(agent.tree()))]).toEqual([])
      expect(await checkpoints.revert({ session, turn, redo: true })).toMatchObject({ ok: true })
      for (const call of calls.slice(turn - 1)) call.wasToggled = true
    }
    expect(agent.tree()).toEqual(tree)
  }

  for (const one of steps) {
    const index = calls.length - 1 - one.back
    if (one.type === 'command') await record((facts) => agent.script(() => one.edits.forEach(apply), facts))
    else if (one.type === 'write')
      await record((facts) => agent.write(one.name, spliced(one.name, one.place, 1, 'agent'), facts))
    else if (one.type === 'user') agent.put(one.name, spliced(one.name, one.place, 0, 'user'))
    else if (calls[index]) await (one.type === 'toggle' ? toggle(calls[index]) : rewindAndRedo(index + 1))
  }
}

it(
  "loses no line of the user's, whatever the order of calls, edits, undos and redos",
  { timeout: 180_000 },
  async () => {
    const seen = { restored: 0, merged: 0, removed: 0, refused: 0, rewound: 0 }
    const stories = fc.array(step, { minLength: 12, maxLength: 20 })
    const numRuns = Number(process.env.MODEL_RUNS ?? 25)
    await fc.assert(
      fc.asyncProperty(stories, (steps) => play(steps, seen)),
      { seed: 12, numRuns },
    )
    expect(Math.min(seen.restored, seen.merged, seen.refused, seen.rewound)).toBeGreaterThan(2)
  },
)
