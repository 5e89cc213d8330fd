// Runs a script of this project on a Node that the host accepts, with the dependencies in place.
// Usage: node dev/launch.mjs [--build] <script> [arguments]
// Plain JavaScript without dependencies, since it must start on Node 20 in a fresh clone.
import { spawn, spawnSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { constants } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const ROOT = dirname(dirname(fileURLToPath(import.meta.url)))

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(message)
  process.exit(1)
}

/**
 * Shows a set-up step on stderr, which keeps stdout for the script.
 * @param {string} title
 * @param {string} program
 * @param {string[]} args
 */
function step(title, program, args) {
  console.error(`${title}…`)
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2] })
  if (status !== 0) fail(`${title} failed${error ? `: ${error.message}` : '; the cause is above.'}`)
}

/** @returns {string} This Node if it is new enough, else one in `.node`. */
function findNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
  if (major >= 24 || (major === 22 && minor >= 19)) return process.execPath

  const prefix = join(ROOT, '.node')
  const node = process.platform === 'win32' ? join(prefix, 'node.exe') : join(prefix, 'bin', 'node')
  if (spawnSync(node, ['--version']).status === 0) return node

  const need = `DSH needs Node 22.19 or a later 22, or Node 24 or newer, and this is Node ${process.versions.node}.`
  if (spawnSync('micromamba', ['--version']).status !== 0) {
    fail(`${need}\nInstall Node 24 (https://nodejs.org), or put micromamba on PATH and this command will fetch it.`)
  }
  console.error(need)
  // micromamba refuses a folder that an interrupted download left behind.
  rmSync(prefix, { recursive: true, force: true })
  const options = ['--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge']
  step('Getting Node 24 from conda-forge into .node (once)', 'micromamba', ['create', ...options, 'nodejs=24'])
  return node
}

/** @param {string} lockfile */
function packagesOf(lockfile) {
  const path = join(ROOT, lockfile)
  /** @type {unknown} */
  const lock = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : { packages: {} }
  return /** @type {{ packages: Record<string, { version: string, optional?: boolean }> }} */ (lock).packages
}

/** Compares versions, since every checkout changes the lockfile's date. */
function dependenciesAreCurrent() {
  const installed = packagesOf('node_modules/.package-lock.json')
  return Object.entries(packagesOf('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional === true || installed[path]?.version === version,
  )
}

const build = process.argv[2] === '--build'
const target = process.argv.slice(build ? 3 : 2)
if (target.length === 0) fail('Usage: node dev/launch.mjs [--build] <script> [arguments]')
const npm = () => process.env.npm_execpath ?? fail('This needs npm: run it as npm start, npm test or npm run bench.')

const node = findNode()
process.env.PATH = [dirname(node), process.env.PATH].join(delimiter)
if (!dependenciesAreCurrent()) {
  step('Installing the dependencies', node, [npm(), 'ci', '--include=dev', '--ignore-scripts', '--loglevel=error'])
}
if (build) step('Building', node, [npm(), 'run', '--silent', 'build'])

const child = spawn(node, target, { cwd: ROOT, stdio: 'inherit' })
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
  process.on(signal, () => {
    // A Windows console tells the child itself, and kill() would end it before it has cleaned up.
    if (process.platform !== 'win32') child.kill(signal)
  })
}
child.on('exit', (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code))
