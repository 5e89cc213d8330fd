import { mkdirSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { diagnose, examineFiles } from '../../src/cli/doctor-checks.ts'
import { problem } from '../../src/domain/problems/index.ts'
import { writeHostFindings } from '../../src/storage/host-findings.ts'
import { storageRoot } from '../../src/storage/layout.ts'
import { scratchFolder } from '../support/child.ts'

const PATCH = 'profiles/web/cordis.patch.yml'
const INSTALLED = {
  'profiles/web/package.json': '{"dsh":{"profile":{"bundles":["dsh-review-hub"]}}}',
  'profiles/web/node_modules/dsh-review-hub/package.json': '{}',
  'profiles/headless/package.json': '{"dsh":{"profile":{"bundles":[]}}}',
}

function homeWith(files: Record<string, string>) {
  const dshHome = scratchFolder()
  for (const [file, text] of Object.entries({ ...INSTALLED, ...files })) {
    mkdirSync(dirname(join(dshHome, file)), { recursive: true })
    writeFileSync(join(dshHome, file), text)
  }
  return dshHome
}

async function findings(files: Record<string, string>, profile?: string) {
  const dshHome = homeWith(files)
  return (await examineFiles({ dshHome, profile, workspace: join(dshHome, 'project') })).problems.map(({ id }) => id)
}

test.each([
  [PATCH, '- { id: review-hub, disabled: true }', ['disabled']],
  [PATCH, '- { id: review-hub, config: { threshold: 0 } }', ['settings']],
  [PATCH, '\uFEFF# mine\r\n- id: review-hub\r\n  config:\r\n    threshold: !!js 1 + 1\r\n', []],
  [PATCH, '- id: [', ['profile-file']],
  [PATCH, '- insert: [{ id: review-hub, name: dsh-review-hub }]', ['mounted-twice']],
  [PATCH, '- id: review-hub\n  guard: all', ['patch-config']],
  [PATCH, '- id: review-hub\n  config:\n  guard: all', ['patch-config']],
  [PATCH, '- { id: dsh-review-hub, config: { guard: all } }', ['patch-id']],
  [PATCH, '- { id: reviewHub, config: { guard: all } }', ['patch-id']],
  [PATCH, '- { name: dsh-review-hub, config: { guard: all } }', ['patch-id']],
  [PATCH, '- { id: review-hub, name: review-hub, config: { guard: all } }', ['patch-id']],
  [PATCH, '- { id: review-hub, name: dsh-review-hub, config: { guard: all } }', []],
  [
    PATCH,
    '- { id: review-hub, config: { guard: all } }\n- { id: review-hub, config: { threshold: 2 } }',
    ['patch-twice'],
  ],
  [PATCH, '- { id: review-hub, config: { guard: all } }\n- { id: review-hub, disabled: false }', []],
  [PATCH, '- { id: another-plugin, guard: all }', []],
  ['cordis.patch.yml', '- insert: [{ id: old, name: dsh-llm-approve-for-me }]', ['patch-row']],
  [PATCH, '- insert: [{ id: old, name: dsh-auto-approve }]\n- { id: old, disabled: true }', []],
  [PATCH, '- { id: permission, config: { presets: { llm-approve-for-me: {} } } }', ['preset-row']],
  ['profiles/web/package.json', '{"dsh":{"profile":{"bundles":["dsh-review-hub","dsh-auto-approve"]}}}', ['bundle']],
  ['profiles/web/package.json', '{"dsh":{"profile":{"bundles":[]}}}', ['not-installed']],
  ['project/.review-hub.yml', '\uFEFFdeny:\r\n  - command: terraform apply\r\n', []],
  ['project/.review-hub.yml', 'deny: [', ['project-rules']],
  ['project/.review-hub.yml', 'allow: [rm]', ['project-rules']],
  ['storages/review-hub/v1', 'a file where the folder should be', ['storage']],
])('%s with %j gives %j', async (file, text, ids) => {
  expect(await findings({ [file]: text })).toEqual(ids)
})

test('a profile without the plugin is an error only when it is the one asked about', async () => {
  expect(await findings({})).toEqual([])
  expect(await findings({}, 'headless')).toEqual(['not-installed'])
})

test("the home's patch may override a profile's setting, but dropping one is reported", async () => {
  const row = (config) => JSON.stringify([{ id: 'review-hub', config }])
  const profile = { [PATCH]: row({ guard: 'all' }) }
  expect(await findings({ ...profile, 'cordis.patch.yml': row({ guard: 'self' }) })).toEqual([])
  expect(await findings({ ...profile, 'cordis.patch.yml': row({ threshold: 2 }) })).toEqual(['patch-twice'])
})

test('a workspace that gets no checkpoints is named with the cause', async () => {
  const dshHome = scratchFolder()
  const { problems } = await examineFiles({ dshHome, workspace: homedir() })
  expect(problems.map(({ id }) => id)).toContain('checkpoints-home-folder')
})

test.for([
  { version: manifest.version, files: {}, ids: ['feature'] },
  { version: '0.0.1', files: {}, ids: [] },
  { version: manifest.version, files: { [PATCH]: '- { id: review-hub, disabled: true }' }, ids: ['disabled'] },
])('what a host saved counts only for this version, where it is switched on: %j', async ({ version, files, ids }) => {
  const dshHome = homeWith(files)
  const problems = [problem('feature', 'guard', 'a cause')]
  await writeHostFindings(storageRoot(dshHome), 'web', { ts: Date.now(), version, problems })
  const diagnosis = await diagnose({ dshHome })
  expect(diagnosis.problems.map(({ id }) => id)).toEqual(ids)
  expect(diagnosis.ok).toBe(ids.length === 0)
})
