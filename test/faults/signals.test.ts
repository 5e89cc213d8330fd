import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'

// The host exits at once on a second signal, so a dependency that repeats one would cut every shutdown short.
test('loading the plugin adds no listener to the process', async () => {
  const entry = new URL('../../src/plugin/mount.ts', import.meta.url).href
  const script = `const before = process.eventNames()
    await import(${JSON.stringify(entry)})
    console.log(JSON.stringify(process.eventNames().filter((name) => !before.includes(name))))`
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script])
  expect(JSON.parse(stdout)).toEqual([])
})
