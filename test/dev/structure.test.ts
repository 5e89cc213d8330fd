import { globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path/posix'
import { expect, test } from 'vitest'
import { ROOT } from '../../dev/rig/install.ts'
import { TOOLS } from '../../src/domain/operation.ts'
import { REVIEWER_ROLES } from '../../src/domain/policy.ts'

// What docs/contributing.md says of the source as a whole.

const read = (pattern) =>
  globSync(pattern, { cwd: ROOT }).map((path) => [path.replaceAll('\\', '/'), readFileSync(join(ROOT, path), 'utf8')])
const source = new Map(read('src/**/*.ts'))
const product = [...source, ...read('ui/**/*.{ts,vue}')]
const filesMatching = (pattern) => product.filter(([, text]) => pattern.test(text)).map(([path]) => path)

test('no import leads back to its own file, not even one of types', () => {
  const importsOf = (path) =>
    [...source.get(path).matchAll(/from '(\.[^']*\.ts)'/g)].map(([, to]) => join(dirname(path), to))
  const done = new Set()
  const circles = []
  function visit(path, way) {
    if (way.includes(path)) circles.push(way.slice(way.indexOf(path)))
    else if (!done.has(path)) for (const next of importsOf(path)) visit(next, [...way, path])
    done.add(path)
  }
  for (const path of source.keys()) visit(path, [])
  expect([done.size > 0, circles]).toEqual([true, []])
})

test('each type, and each exported value, has a name of its own', () => {
  const declaration = /^(?:(?:export )?(?:interface|type|class)|export (?:async )?(?:function|const)) (\w+)/gm
  const names = [...source.values()].flatMap((text) => [...text.matchAll(declaration)].map(([, name]) => name))
  const repeated = [...Map.groupBy(names, (name) => name)].filter(([, uses]) => uses.length > 1)
  // Each file of the command line exports its subcommand under this name.
  expect(repeated.map(([name]) => name)).toEqual(['command'])
})

test('only operation.ts names a tool of the host', () => {
  const names = [...TOOLS.keys()]
  const asTool = `\\b(?:tool|toolName|exec\\.name)(?::| [!=]==) '(?:${names.join('|')})'`
  // The other names, such as `read` and `bash`, are also words for an access or a language.
  const unmistakable = `'(?:${names.filter((name) => name.includes('_')).join('|')})'`
  expect(filesMatching(new RegExp(`${asTool}|${unmistakable}`))).toEqual(['src/domain/operation.ts'])
})

test('only policy.ts tells from a preset or a role which reviewer is in use', () => {
  const compared = new RegExp(
    `\\b(?:role|reviewer) [!=]== '(?:${REVIEWER_ROLES.join('|')})'|\\.preset(?:\\?\\.key)? [!=]== (?:preset|DELEGATE|')`,
  )
  expect(filesMatching(compared)).toEqual(['src/domain/policy.ts'])
})
