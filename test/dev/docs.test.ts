import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { generatedPages } from '../../dev/docs/pages.ts'
import { ROUTES } from '../../src/plugin/routes/index.ts'

const read = (path) => readFileSync(path, 'utf8')

test.each(generatedPages())('$name is current; if not, run `npm run docs`', ({ path, text }) => {
  expect(read(path)).toBe(text)
})

test('every route is documented', () => {
  const page = read('docs/cli-and-http.md')
  expect(Object.keys(ROUTES).filter((route) => !page.includes(route))).toEqual([])
})

test('every link leads to a file, and to a heading in it', () => {
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const broken = globSync(['*.md', 'docs/*.md']).flatMap((page) =>
    [
      ...read(page)
        .replace(/```[^]*?```/g, '')
        .matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g),
    ]
      .filter(([, file, anchor]) => {
        const path = file ? join(dirname(page), file) : page
        return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor))
      })
      .map(([link]) => `${page}: ${link}`),
  )
  expect(broken).toEqual([])
})
