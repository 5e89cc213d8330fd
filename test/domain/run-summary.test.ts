import { expect, test } from 'vitest'
import { LISTED_CALLS, summaryLines } from '../../src/plugin/unattended/summary-text.ts'
import { makeRow } from '../support/ledger.ts'

const NONE = { count: 0, rows: [] }

test('a long run lists its first calls and counts the rest', () => {
  const rows = Array.from({ length: LISTED_CALLS }, () => makeRow({ decidedBy: 'grant' }))
  const lines = summaryLines({ passed: { count: 500, rows }, outward: NONE, refused: NONE, changes: [] }, 'en')
  expect(lines.slice(1, 3)).toEqual(['  Passed: 500', '    bash: npm test  (by a grant)'])
  expect(lines.at(-1)).toBe('    … and 480 more')
})

test('a change names what undo will not bring back, in Chinese too', () => {
  const change = {
    toolName: 'bash',
    summary: 'rm -r 配置\nls',
    files: [{ status: 'deleted', name: '配置/a.txt' }],
    fileCount: 1,
    repositories: [{ refs: [], refCount: 0, staged: { count: 2, listed: [] } }],
    leftOut: [{ name: '配置/.env', reason: 'credentials' }],
    leftOutCount: 1,
  }
  const changes = [{ calls: [change], listCommand: 'list', undoCommand: 'undo' }]
  expect(summaryLines({ passed: NONE, outward: NONE, refused: NONE, changes }, 'zh').slice(2, 6)).toEqual([
    '    bash: rm -r 配置\\nls',
    '      删除 配置/a.txt',
    '      git: 改变了 2 个文件的暂存状态',
    expect.stringMatching(/未保存：配置\/\.env .*凭据/),
  ])
})
