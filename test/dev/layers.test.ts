import { expect, test } from 'vitest'
import { layerViolation } from '../../dev/layers.ts'

test.each([
  ['src/actors/hub.ts', 'src/storage/journal.ts', true],
  ['src/workers/tuning/replay.ts', 'src/actors/gate/gate.ts', true],
  ['src/workers/tuning/replay.ts', 'src/actors/hub.ts', false],
  ['src/workers/ledger/stats.ts', 'src/actors/gate/gate.ts', false],
  ['src/storage/journal.ts', 'src/machines/facts.ts', false],
  ['src/cli/main.ts', 'src/plugin/index.ts', false],
  ['ui/index.ts', 'src/storage/layout.ts', false],
  ['ui/index.ts', 'dev/rig/host.ts', false],
  ['src/workers/checkpoints/scan.ts', 'src/storage/checkpoints/git/index.ts', true],
  ['src/workers/checkpoints/scan.ts', 'src/storage/checkpoints/git/run.ts', false],
  ['src/plugin/mount.ts', 'src/actors/hub.ts', true],
  ['src/plugin/command.ts', 'src/actors/hub.ts', false],
  ['src/new/file.ts', 'src/domain/row.ts', false],
])('%s may import %s: %s', (file, imported, allowed) => {
  expect(layerViolation(file, imported) === undefined).toBe(allowed)
})
