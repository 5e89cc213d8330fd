import { expect, onTestFinished, test } from 'vitest'
import { Journal } from '../../src/storage/journal.ts'
import { Memory } from '../../src/storage/memory/memory.ts'
import { scratchFolder } from '../support/child.ts'

async function learned() {
  const journal = new Journal()
  const memory = new Memory(scratchFolder(), journal)
  onTestFinished(() => journal.drain())
  const call = {
    sessionId: 's',
    identity: 'i',
    toolName: 'write',
    summary: 'a',
    realPaths: ['/a'],
    mode: 'm',
    turn: 1,
    callKey: '',
    widerIdentities: () => [],
  }
  for (const callKey of ['1', '2', '3']) await memory.approve({ ...call, callKey }, true)
  return { memory, call, recall: () => memory.recall(call, true) }
}

test('a redo brings back what was learned, once every undone call of that operation is redone', async () => {
  const { memory, call, recall } = await learned()
  for (const undoOf of ['first', 'second']) await memory.refuse({ ...call, undoOf })
  await memory.liftRefusal({ ...call, undoOf: 'first' })
  expect(recall()).toMatchObject({ count: 0, fileCount: 0, refused: true })
  await memory.liftRefusal({ ...call, undoOf: 'second' })
  expect(recall()).toMatchObject({ count: 3, fileCount: 3, refused: false, refusedThisTurn: false, refusalCount: 2 })
})

test("a redo leaves the person's own No standing", async () => {
  const { memory, call, recall } = await learned()
  await memory.refuse({ ...call, undoOf: 'row' })
  await memory.refuse(call)
  await memory.liftRefusal({ ...call, undoOf: 'row' })
  await memory.liftRefusal({ ...call, undoOf: 'row' })
  expect(recall()).toMatchObject({ count: 0, refused: true })
})
