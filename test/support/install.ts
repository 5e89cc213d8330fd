import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { shell, verdict, write } from './host.ts'

export const run = promisify(execFile)

/** `dsh plugin …`, typed in a folder outside the checkout. The profile is `web` unless the arguments name one. */
export function dshPlugin(host, ...args) {
  const env = { ...process.env, ...host.dsh.env, NODE_ENV: undefined, DSH_HOME: host.home, DSH_TELEMETRY_DISABLED: '1' }
  const profile = args.includes('--profile') ? [] : ['--profile', 'web']
  const [program, ...first] = host.dsh.command
  return run(program, [...first, 'plugin', ...profile, ...args], { cwd: host.root, env })
}

/** Follows the address in the host's page, which differs between versions. */
export async function expectPanelServed({ login: { origin, headers } }) {
  const page = await (await fetch(origin, { headers })).text()
  const [address] = new RegExp(`plugins/[^"]*${manifest.name}/client\\.js[^"]*`).exec(page)
  const script = await fetch(`${origin}/${address.replaceAll('&amp;', '&')}`, { headers })
  expect(await script.text()).toContain(`id: "${manifest.name}"`)
}

/** Touches each part that an install could lack: both halves, the workers and the command line. Gives the session. */
export async function expectMainJob(host) {
  host.model.reviewer = verdict('allow')
  const session = await host.session()
  await session.run([shell('mkdir made'), shell('rm -r made'), write('note.txt', 'hello')], 'allowed-once')

  const rows = await session.rows()
  expect(rows).toMatchObject([{ decidedBy: 'ai' }, { riskRule: 'delete' }, { decidedBy: 'human' }])
  const change = { session: session.id, id: rows[2].id }
  await expect.poll(() => host.api(`/diff?${new URLSearchParams(change)}`)).toMatchObject({ diff: { added: 1 } })
  expect(await host.api('/revert', change)).toMatchObject({ ok: true })
  expect(await host.api('/health')).toMatchObject({ ok: true, problems: [] })
  await expectPanelServed(host)
  expect((await dshPlugin(host, 'exec', manifest.name, 'ledger')).stdout).toContain('mkdir made')
  return session
}
