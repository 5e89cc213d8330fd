import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { NO_RULES } from '../../src/domain/project-rules.ts'
import { isRisk } from '../../src/domain/risk.ts'
import { classify } from '../../src/workers/classifier/index.ts'
import { scratchFolder } from '../support/child.ts'

const PLACES = { cwd: '/home/dev/app', home: '/home/dev', dshHome: '/home/dev/.dsh' }

/** Classifies a call, or a bash command given as a string. */
export function classifyWhole(call, overrides = {}) {
  return classify({
    ...PLACES,
    ...(typeof call === 'string' ? { tool: 'bash', args: { command: call } } : call),
    ...overrides,
    askRules: overrides.askRules && { ...NO_RULES.ask, ...overrides.askRules },
  })
}

/** The same with only the risks among its findings. */
export function check(call, overrides) {
  const result = classifyWhole(call, overrides)
  return { ...result, findings: result.findings.filter(isRisk) }
}

export const classesOf = (call, overrides = {}) => [
  ...new Set(check(call, overrides).findings.map((finding) => finding.class)),
]

/** A real home directory with a workspace in it, which holds `files`. */
export function workspace(files = {}) {
  const home = scratchFolder()
  const cwd = join(home, 'app')
  mkdirSync(cwd)
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true })
    writeFileSync(join(cwd, name), contents)
  }
  return { cwd, home, dshHome: join(home, '.dsh') }
}

export const pwsh = (command) => ({ tool: 'pwsh', args: { command } })

export const write = (path) => ({ tool: 'write', args: { file_path: path, content: 'rm -rf /' } })

/** A call of `apply_patch` with these headers. */
export const patch = (...headers) => ({
  tool: 'apply_patch',
  args: { input: ['Begin Patch', ...headers, 'End Patch'].map((header) => `*** ${header}`).join('\n') },
})

/** A call's writes as `action path`, relative to the workspace, with the text that narrows one in brackets. */
export function writesOf(call, places) {
  const shown = ({ path, action, containing }) =>
    `${action} ${relative(places.cwd, path).replaceAll('\\', '/') || '.'}${containing ? ` [${containing}]` : ''}`
  return check(call, places).writes.map(shown).join(', ')
}
