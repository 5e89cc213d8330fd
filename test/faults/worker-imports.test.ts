import { globSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { runNode } from '../support/child.ts'

test.for(globSync('src/workers/*.worker.ts'))(
  '%s imports no CommonJS, so it can be stopped as it loads',
  async (entry) => {
    const script = `
    import { registerHooks } from 'node:module'
    const imported = []
    registerHooks({
      load(url, context, next) {
        const loaded = next(url, context)
        if (loaded.format === 'commonjs' && [...context.conditions].includes('import')) imported.push(url)
        return loaded
      },
    })
    await import(${JSON.stringify(pathToFileURL(entry).href)})
    console.log(JSON.stringify(imported))`
    const child = runNode(['--input-type=module', '--eval', script])
    await child.exited
    expect(JSON.parse(child.stdout)).toEqual([])
  },
)
