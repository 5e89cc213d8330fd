import { expect, it } from 'vitest'
import { patchedPaths } from '../../src/domain/patch.ts'

const patchOf = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n')

it.each([
  [
    'every kind of header',
    patchOf('*** Add File: a', '+x', '*** Delete File: b', '*** Update File: c', '*** Move to: d', '@@', '-x'),
    ['add a', 'delete b', 'delete c', 'add d'],
  ],
  ['CRLF', patchOf('*** Update File: 说明.md', '+x').replaceAll('\n', '\r\n'), ['update 说明.md']],
  ['a heredoc around it', `<<'EOF'\n${patchOf('*** Delete File: a')}\nEOF`, ['delete a']],
  ['Unicode space around a header', patchOf('\u00A0\u0085\r*** Delete File: .env\u0085\u3000'), ['delete .env']],
  ['a path that starts with a space', patchOf('*** Delete File:  a'), ['delete  a']],
  [
    'a path with a line separator in it',
    patchOf('*** Delete File: a\u2028/../b\r/../c'),
    ['delete a\u2028/../b\r/../c'],
  ],
  ['a header that is the text of a file', patchOf('*** Update File: a', ' *** Delete File: b', '+x'), ['update a']],
  ['a header that is added text', patchOf('*** Add File: a', '+*** Delete File: b'), ['add a']],
  [
    'a move after an idle end mark',
    patchOf('*** Update File: a', '*** End of File', '*** Move to: b', '+x'),
    ['delete a', 'add b'],
  ],
])('names the paths that the host would touch: %s', (_name, patch, expected) => {
  const paths = patchedPaths(patch)
  expect(paths.map(({ action, path }) => `${action} ${path}`)).toEqual(expected)
  expect(paths.map(({ span }) => patch.slice(span.start, span.end))).toEqual(paths.map(({ path }) => path))
})

it('marks only the source of a move as moved', () => {
  const paths = patchedPaths(patchOf('*** Delete File: a', '*** Update File: b', '*** Move to: c', '+x'))
  expect(paths.map(({ moved }) => moved)).toEqual([undefined, true, undefined])
})
