import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { ledgerFolder, sessionFolder } from '../../src/storage/layout.ts'
import { contentsOf } from '../faults/chain.ts'
import { createHost, type Host, shell, startHost, verdict, write } from '../support/host.ts'
import { dshPlugin } from '../support/install.ts'

async function put(host: Host, file: string, text: string) {
  await mkdir(dirname(join(host.home, file)), { recursive: true })
  await writeFile(join(host.home, file), text)
}

/** The installed command, on the Node that npm was started with, which may be one that the host refuses. */
function doctor(host: Host, ...args: string[]): Promise<{ code: number; text: string }> {
  const cli = join(host.home, 'profiles/web/node_modules/dsh-review-hub/lib/cli/main.js')
  const node = process.env.npm_node_execpath ?? process.execPath
  return new Promise((resolve) => {
    execFile(node, [cli, 'doctor', '--dsh-home', host.home, ...args], (error, stdout, stderr) =>
      resolve({ code: Number(error?.code ?? 0), text: stdout || stderr }),
    )
  })
}

const idsOf = ({ problems }) => problems.map(({ id }) => id).filter((id) => id !== 'node')

async function findings(host: Host, ...args: string[]) {
  const { code, text } = await doctor(host, '--json', ...args)
  return { code, ids: idsOf(JSON.parse(text)) }
}

test('with no host running, a sound installation passes and nothing is left behind', async () => {
  const host = await createHost()
  const { code, text } = await doctor(host)
  expect(text).toMatch(/web \(installed\)\n.*\(writable\)\n.*classifier \(answers\), ledger \(answers\)/)
  expect(text).toMatch(/Checkpoints +0 B of 2 GB/)
  expect(text).toMatch(/Host +not checked/)
  expect(code).toBe(0)
  expect(existsSync(join(host.home, 'storages'))).toBe(false)

  expect(await doctor(host, '--url', 'localhost')).toMatchObject({
    code: 2,
    text: expect.stringContaining('--url must'),
  })
})

test('a host that moves in has the earlier settings at its first approval, and reports what is amiss', async () => {
  const host = await createHost()
  const earlier = '\uFEFF{"reviewerModel": "deepseek-official/team/judge", "threshold": 99}\r\n'
  await put(host, 'storages/review-hub/settings.json', earlier)
  await put(host, 'llm-approve-for-me.settings.json', '{"model": ')
  await put(host, 'storages/review-hub/v2/settings.json', '{}')
  await mkdir(ledgerFolder(sessionFolder(host.storage, 'old')), { recursive: true })
  await writeFile(join(ledgerFolder(sessionFolder(host.storage, 'old')), `${Date.now()}-0.jsonl`), 'damaged\n')
  await put(host, 'rival.mjs', "export const apply = (ctx) => void ctx.on('approval/request', (_, next) => next())")
  await host.patch({ plugins: [{ file: join(host.home, 'rival.mjs') }] })
  await host.start()

  host.model.reviewer = verdict('allow')
  const session = await host.session()
  await session.run([shell('echo moved')])
  expect(await session.rows()).toMatchObject([{ aiModel: 'deepseek-official/team/judge', threshold: 3 }])
  expect(await readFile(join(host.home, 'storages/review-hub/settings.json'), 'utf8')).toBe(earlier)

  const amiss = ['answerer', 'earlier-file', 'earlier-value', 'ledger-lines', 'newer-format', 'patch-row']
  await expect.poll(async () => idsOf(await host.api('/health')).sort()).toEqual(amiss)
  const live = await doctor(host, '--json', '--url', host.url)
  expect(live.code).toBe(0)
  expect(idsOf(JSON.parse(live.text)).sort()).toEqual(amiss)
  expect(JSON.parse(live.text).host.features).toMatchObject({ llm: true, preset: true, commands: true })

  await host.patch({ disabled: true })
  await expect.poll(async () => (await host.fetch('/health')).status).toBe(404)
  expect(await findings(host, '--url', host.url)).toEqual({ code: 1, ids: expect.arrayContaining(['unreachable']) })
})

test("a project's rules are checked, and a mistake in them is named with its line", async () => {
  const host = await createHost()
  const file = join(host.workspace, '.review-hub.yml')
  await writeFile(file, 'ask:\n  commands: gh pr merge\ndeny:\n  - command: terraform apply\n')
  expect(await doctor(host, '--cwd', host.workspace)).toEqual({
    code: 0,
    text: expect.stringContaining('(1 ask, 1 deny)'),
  })

  await writeFile(file, 'deny:\n  - command: terraform apply\n\t- path: deploy\n')
  expect(await doctor(host, '--cwd', host.workspace)).toEqual({
    code: 1,
    text: expect.stringContaining(`${file}: line 3`),
  })
  expect(await doctor(host, '--cwd', file)).toEqual({
    code: 2,
    text: expect.stringContaining('--cwd must be a folder'),
  })
})

test('the printed address logs in, and a missing or stale token is explained and never shown', async () => {
  const host = await startHost()
  const stale = host.url
  await host.stop()
  await host.start({ port: new URL(stale).port })
  const tokens = [stale, host.url].map((address) => new URL(address).searchParams.get('token'))

  const { stdout } = await dshPlugin(host, 'exec', 'dsh-review-hub', 'doctor', '--url', host.url)
  expect(stdout).toMatch(/web \(installed\).*Host +runs version/s)
  expect(await findings(host, '--url', host.url)).toEqual({ code: 0, ids: [] })
  expect(await findings(host, '--url', host.login.origin)).toEqual({ code: 1, ids: ['token-missing'] })
  expect(await findings(host, '--url', stale)).toEqual({ code: 1, ids: ['token-refused'] })

  const withPassword = host.url.replace('//', '//me:secret@')
  const uses = [
    ['--url', stale],
    ['--json', '--url', host.url],
    ['--url', withPassword],
    [host.url],
    ['--cwd', host.url],
  ]
  const outputs = await Promise.all(uses.map((args) => doctor(host, ...args)))
  const throughDsh = await dshPlugin(host, 'exec', 'dsh-review-hub', 'doctor', '--url', stale).catch((error) => error)
  const shown = JSON.stringify([stdout, outputs, throughDsh.stdout, throughDsh.stderr, contentsOf(host.storage)])
  expect(throughDsh.stdout).toContain('token-refused')
  for (const token of tokens) expect(shown).not.toContain(token)
})

test('a redirect is not followed, and a path in the address is kept', async () => {
  const host = await createHost()
  const requests = []
  const server = createServer((request, response) => {
    requests.push([request.url, request.headers.cookie])
    response.writeHead(302, { location: '/elsewhere', 'set-cookie': 'login=yes; HttpOnly' }).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())

  const address = `http://127.0.0.1:${server.address().port}/dsh/?token=abc`
  expect(await findings(host, '--url', address)).toEqual({ code: 1, ids: ['unreachable'] })
  expect(requests).toEqual([
    ['/dsh/?token=abc', undefined],
    ['/dsh/api/review-hub/health', 'login=yes'],
  ])
})

test('without an address, it reports the broken undo that the host found, until a start without it', async () => {
  const host = await createHost()
  await put(host, 'storages/review-hub/v1/checkpoints', 'a file where the folder should be')
  await host.start()
  await (await host.session()).run([write('note.txt', 'hello')], 'allowed-once')
  await expect.poll(async () => idsOf(await host.api('/health'))).toContain('snapshots')
  const reported = /\[snapshots\].*\n.*\n.*DSH reported this at 20.*profile web/
  await expect.poll(async () => (await doctor(host)).text).toMatch(reported)
  await host.stop()
  await rm(join(host.storage, 'checkpoints'))
  expect((await doctor(host)).text).toMatch(reported)

  await host.start()
  await expect.poll(() => findings(host)).toEqual({ code: 0, ids: [] })
})

test("a plugin that was switched off on the host's Plugins page is not called uninstalled", async () => {
  const host = await startHost()
  await host.channel.call('pluginManager/setBundleEnabled', { name: 'dsh-review-hub', enabled: false })
  expect(await findings(host)).toEqual({ code: 1, ids: ['disabled'] })
  expect((await doctor(host)).text).toContain('web (installed, switched off)')
})
