import { cp, writeFile } from 'node:fs/promises'
import { delimiter, dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { until } from '../../dev/rig/wait.ts'
import { runNode, scratchFolder } from '../support/child.ts'

/** A clone with only the launcher in it, and an npm that prints its arguments. */
async function emptyClone(lockedPackages = {}) {
  const root = scratchFolder()
  const launcher = join(root, 'dev/launch.mjs')
  await cp('dev/launch.mjs', launcher)
  await writeFile(join(root, 'package-lock.json'), JSON.stringify({ packages: lockedPackages }))
  await writeFile(join(root, 'npm.mjs'), 'console.log("npm", ...process.argv.slice(2))')
  return { root, launcher, env: { npm_execpath: join(root, 'npm.mjs') } }
}

test('arguments and the exit code pass through, with the same Node first on PATH', async () => {
  const { launcher } = await emptyClone()
  const script = 'console.log(JSON.stringify([process.argv[1], process.env.PATH])); process.exit(7)'
  const run = runNode([launcher, '-e', script, 'two words; $HOME'])

  expect(await run.exited).toBe(7)
  const [argument, path] = JSON.parse(run.stdout)
  expect(argument).toBe('two words; $HOME')
  expect(path.split(delimiter)[0]).toBe(dirname(process.execPath))
  expect(run.stderr).toBe('')
})

test('missing dependencies and the build come first, and leave stdout to the script', async () => {
  const { launcher, env } = await emptyClone({ 'node_modules/left-out': { version: '1.0.0' } })
  const run = runNode([launcher, '--build', '-p', '"result"'], env)

  expect(await run.exited).toBe(0)
  expect(run.stdout.trim()).toBe('result')
  expect(run.stderr).toMatch(/npm ci.*npm run --silent build/s)
})

test.skipIf(process.platform === 'win32')('a signal reaches the script, which may clean up', async () => {
  const { launcher } = await emptyClone()
  const script = 'process.on("SIGINT", () => process.exit(5)); console.log("ready"); setInterval(() => {}, 1000)'
  const run = runNode([launcher, '-e', script])
  await until('the script to start', () => run.stdout)

  run.child.kill('SIGINT')
  expect(await run.exited).toBe(5)
})

test.for(['20.20.2', '22.18.0', '23.11.0'])('Node %s without micromamba is told what to install', async (version) => {
  const { root, launcher } = await emptyClone()
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`
  const run = runNode(['--import', pretend, launcher, '-p', '1'], { PATH: root })

  expect(await run.exited).toBe(1)
  expect(run.stderr).toContain(`this is Node ${version}`)
  expect(run.stderr).toContain('Install Node 24')
})
