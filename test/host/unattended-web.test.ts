import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { afterAll, expect, test } from 'vitest'
import { sharedHost, shell, verdict } from '../support/host.ts'

const SECRET = 'Wq7plumFig9'

/** A chat service on loopback. */
const chat = { status: 200, messages: [] }
const server = createServer(async (request, response) => {
  chat.messages.push(await json(request))
  response.writeHead(chat.status).end()
})
await once(server.listen(0, '127.0.0.1'), 'listening')
afterAll(() => void server.close())

const host = await sharedHost({ config: { notifyCommand: [process.execPath, 'notify.mjs'], notifyAfterMs: 200 } })
const [, manualsScript] = /```js\n([^]*?)```/.exec(readFileSync('docs/settings.md', 'utf8'))
const script = manualsScript.replace(/(?<=const WEBHOOK = ')[^']+/, `http://127.0.0.1:${server.address().port}`)
writeFileSync(join(host.home, 'notify.mjs'), script)

const problems = async () => (await host.api('/health')).problems.map(({ message }) => message.en)

test("the manual's webhook gets a waiting question once and masked, and nothing of a call that passed", async () => {
  const session = await host.session()
  host.model.reviewer = { ...verdict('allow'), delayMs: 400 }
  await session.run([shell('echo passes')])

  host.model.reviewer = verdict('ask')
  await session.prompt([shell(`PASSWORD=${SECRET} echo '<!channel> 你好'`)])
  const question = await session.question()
  await expect.poll(() => chat.messages.length).toBe(1)
  await question.answer('allowed-once')
  await session.turnEnd()

  expect(chat.messages).toEqual([{ text: expect.stringContaining("echo '‹!channel> 你好'") }])
  expect(chat.messages[0].text).not.toContain(SECRET)
  expect(await problems()).toEqual([])
})

test('a notification that fails shows in the status, and the question still waits for the person', async () => {
  chat.status = 500
  host.model.reviewer = verdict('ask')
  const session = await host.session()
  await session.prompt([shell('echo waits')])
  const question = await session.question()

  await expect.poll(problems).toEqual([expect.stringContaining('exited with 1: The webhook answered 500')])
  expect(question.open).toBe(true)
  await question.answer('allowed-once')
  expect(await session.rows(1)).toMatchObject([{ outcome: 'allowed-once', decidedBy: 'human' }])
})

test('the routes cannot set the command', async () => {
  const change = host.api('/config', { notifyCommand: ['true'] })
  await expect(change).rejects.toThrow('notifyCommand can only be set in cordis.patch.yml')
})

test.for([
  ['patch-config', '- id: review-hub\n  threshold: 7\n'],
  ['patch-id', '- id: dsh-review-hub\n  config:\n    threshold: 7\n'],
  ['patch-twice', '- id: review-hub\n  config:\n    threshold: 7\n- id: review-hub\n  config:\n    cards: false\n'],
])('the host gives the default after a slip in its patch, and the status names it: %s', async ([id, patch]) => {
  await host.patch({ config: { threshold: 5 } })
  await expect.poll(() => host.api('/config')).toMatchObject({ settings: { threshold: 5 } })

  await host.writePatch(patch)
  await expect
    .poll(async () => ({ ...(await host.api('/health')), ...(await host.api('/config')) }))
    .toMatchObject({
      problems: [{ id }],
      settings: { threshold: 3, notifyAfterMs: 30_000, cards: id !== 'patch-twice' },
    })
})
