import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Notifier } from '../../src/actors/notifier.ts'
import { scratchFolder } from '../support/child.ts'

const node = (script: string, ...args: string[]) => [process.execPath, '-e', script, '--', ...args]
const RECORDS_ITS_INPUT = 'fs.appendFileSync("sent", fs.readFileSync(0))'
const question = (id: string, more = {}) => ({ id, toolName: 'bash', argsSummary: 'git push', findings: [], ...more })

async function openNotifier(notifyCommand: string[], { notifyAfterMs = 0, ...options } = {}) {
  const folder = scratchFolder()
  const settings = { notifyCommand, notifyAfterMs }
  const onChange = vi.fn()
  const notifier = new Notifier({ folder, settings: () => settings, onChange, ...options })
  onTestFinished(() => notifier.close())
  const read = (name: string) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : '')
  const status = () => notifier.problems[0]?.message.en
  return { notifier, settings, onChange, read, status }
}

test('only a question that is still open after the wait is sent', async () => {
  const { notifier, read } = await openNotifier(node(RECORDS_ITS_INPUT), { notifyAfterMs: 30_000 })
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  notifier.questionAsked(question('answered'))
  notifier.questionAsked(question('open'))
  vi.advanceTimersByTime(29_999)
  notifier.questionEnded('answered')
  vi.advanceTimersByTime(1)
  vi.useRealTimers()

  await expect.poll(() => read('sent')).toContain('open')
  await notifier.close()
  expect(JSON.parse(read('sent'))).toEqual(question('open'))
})

test('arguments reach the program as they are, with no shell', async () => {
  const args = [' $HOME; `id` > out ', '']
  const { notifier, read } = await openNotifier(
    node('fs.writeFileSync("args", JSON.stringify(process.argv.slice(1)))', ...args),
  )
  notifier.questionAsked(question('one'))
  await expect.poll(() => read('args')).toBe(JSON.stringify(args))
})

test.for([
  [['review-hub-has-no-such-program'], {}, 'review-hub-has-no-such-program was not found'],
  [node('console.error("no route"); process.exit(3)', 'hook-address'), {}, 'exited with 3: no route'],
  [node('setInterval(() => {}, 1000)', 'hook-address'), { deadlineMs: 100 }, 'did not finish within 0.1 s'],
])('a failure is in the status without the arguments: %j', async ([command, options, cause]) => {
  const { notifier, status } = await openNotifier(command, options)
  notifier.questionAsked(question('one'))
  await expect.poll(status).toContain(cause)
  expect(status()).not.toContain('hook-address')
})

test('a success clears the failure, even of a program that does not read a long request', async () => {
  const { notifier, settings, status, onChange } = await openNotifier(node('process.exit(1)'))
  notifier.questionAsked(question('one'))
  await expect.poll(status).toContain('exited with 1')

  settings.notifyCommand = node('0')
  notifier.questionAsked(question('two', { reason: 'x'.repeat(1_000_000) }))
  await expect.poll(status).toBeUndefined()
  expect(onChange).toHaveBeenCalledTimes(2)
})
