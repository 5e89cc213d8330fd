import { globSync, readFileSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import { expect, test } from 'vitest'

const SOURCE = resolve(import.meta.dirname, '../../src')

/** The first circle of imports among the files that match `glob`, or nothing. */
function findCycle(glob, { withTypes }) {
  const files = globSync(glob, { cwd: SOURCE }).map((name) => join(SOURCE, name))
  const importsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^(?:import|export) (type )?[^'=]*'(\.[^']+)'$/gm)]
      .filter(([, isType]) => withTypes || !isType)
      .map(([, , path]) => resolve(dirname(file), path))
  const unvisited = new Set(files)
  const visit = (file, path) => {
    if (path.includes(file)) return [...path.slice(path.indexOf(file)), file].map((name) => relative(SOURCE, name))
    if (!unvisited.delete(file)) return undefined
    return importsOf(file).reduce((cycle, next) => cycle ?? visit(next, [...path, file]), undefined)
  }
  expect(files.length).toBeGreaterThan(50)
  return files.reduce((cycle, file) => cycle ?? visit(file, []), undefined)
}

test('no source files import values from each other in a circle', () => {
  expect(findCycle('**/*.ts', { withTypes: false })).toBeUndefined()
})

test("the classifier's files form no circle, even through types", () => {
  expect(findCycle('workers/classifier/**/*.ts', { withTypes: true })).toBeUndefined()
})
