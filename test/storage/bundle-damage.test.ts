import { readFileSync, writeFileSync } from 'node:fs'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { ownEngine, sessionWith } from '../actors/checkpoints/shared.ts'
import { filesUnder } from '../faults/chain.ts'

const LENGTH_BYTES = 4

/** Writes the bundle again, well formed, with `replace` applied to each of its contents and their ids unchanged. */
function rewriteBundle(path, replace) {
  const bytes = readFileSync(path)
  const end = bytes.length - LENGTH_BYTES
  const oldIndex = JSON.parse(bytes.subarray(end - bytes.readUInt32BE(end), end))
  const [index, parts] = [{}, []]
  for (const [id, range] of Object.entries(oldIndex)) {
    const start = Buffer.concat(parts).length
    parts.push(deflateRawSync(replace(inflateRawSync(bytes.subarray(...range)).toString())))
    index[id] = [start, start + parts.at(-1).length]
  }
  const indexBytes = Buffer.from(JSON.stringify(index))
  const length = Buffer.alloc(LENGTH_BYTES)
  length.writeUInt32BE(indexBytes.length)
  writeFileSync(path, Buffer.concat([...parts, indexBytes, length]))
}

const FILES = { a: 'first\n', b: 'other\n' }

async function undoAfter(replace) {
  const engine = ownEngine()
  const agent = sessionWith(engine, FILES)
  const ref = await agent.shell('rm a b')
  await engine.checkpoints.settled()
  const bundles = filesUnder(engine.root).filter((path) => path.endsWith('.bundle'))
  expect(bundles).not.toEqual([])
  for (const path of bundles) rewriteBundle(path, replace)
  return { diff: await engine.checkpoints.diff(ref), reply: await engine.checkpoints.revert(ref), tree: agent.tree() }
}

test('a bundle that is written again with the same contents still undoes its change', async () => {
  expect(await undoAfter((text) => text)).toMatchObject({ reply: { ok: true }, tree: FILES })
})

test.for([
  ['other bytes of the same length', (text) => text.replace('first', 'frost')],
  ["an index that leads to each other's contents", (text) => (text === FILES.a ? FILES.b : FILES.a)],
])('a bundle with %s makes an undo refuse, and write nothing', async ([, replace]) => {
  const { diff, reply, tree } = await undoAfter(replace)
  for (const answer of [diff, reply]) expect(answer).toMatchObject({ ok: false, reason: 'damaged' })
  expect(tree).toEqual({})
})
