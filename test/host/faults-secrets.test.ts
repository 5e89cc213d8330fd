import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { DELEGATE_PRESET } from '../../src/domain/approval.ts'
import { ROUTES } from '../../src/plugin/routes/index.ts'
import { contentsOf } from '../faults/chain.ts'
import { runNode } from '../support/child.ts'
import { delegateVerdict, edit, read, shell, startHost, verdict, write } from '../support/host.ts'

/** Part of every made-up secret, so that a piece of one is found too. */
const MARK = 'Q7ZX'
const body = (length) => MARK.repeat(length).slice(0, length)

const SECRETS = [
  ...['ghp_', 'github_pat_', 'glpat-', 'sk-', 'sk-ant-api03-', 'sk_live_', 'npm_', 'hf_', 'xoxb-'].map(
    (prefix) => prefix + body(36),
  ),
  'AKIA' + body(16),
  'AIza' + body(35),
  'LTAI' + body(20),
  ['eyJ' + body(16), body(24), body(24)].join('.'),
  `DB_PASSWORD=${body(12)}`,
  `--token ${body(24)}`,
  `Authorization: Bearer ${body(24)}`,
  `Cookie: sid=${body(24)}`,
  `postgres://app:${body(12)}@db.example/app`,
  `{"client_secret": "${body(24)}"}`,
  `密码：${body(12)}`,
  `postgres://shop:a1$${body(8)}b@db.example/shop`,
  `Server=db;Uid=sa;Pwd=a1&${body(8)};`,
  `password: \`${body(12)}\``,
  `密码 ${body(12)}`,
  `パスワードは${body(12)}です`,
  ['-----BEGIN PRIVATE', `KEY-----\n${body(64)}\n${body(64)}\n${body(24)}\n-----END PRIVATE`, 'KEY-----'].join(' '),
]
const ALL = SECRETS.join('\n')
/** These never end. Both carry the same frames, so the test follows one of them. */
const STREAMS = ['GET /stream', 'GET /frames']

/** Says Yes to each question of a turn, and gives what `/pending` showed meanwhile. */
async function approveAll(host, session, steps, prompt) {
  const shown = []
  await session.prompt(steps, prompt)
  for (;;) {
    const question = await session.question().catch(() => undefined)
    if (!question) return shown
    shown.push(await host.api('/pending'))
    await question.answer('allowed-once')
  }
}

/** Undo needs a file's real path, as it needs its bytes. The rest of a checkpoint's record must be masked. */
function withoutPathToUndo([file, text]) {
  return [file, file.startsWith(join('checkpoints', 'sessions')) ? text.replaceAll(`${SECRETS[0]}.txt`, '') : text]
}

async function commandLine(host, ...args) {
  const run = runNode(['src/cli/main.ts', ...args], { DSH_HOME: host.home })
  expect(await run.exited, run.stderr).toBe(0)
  return run.stdout + run.stderr
}

test('no secret reaches a review, a route, a frame, a log or a file but a snapshot', async () => {
  const host = await startHost({ config: { contextTurns: 2, summaryChars: 16_000, aiBudgetCalls: 500 } })
  const stream = (await host.fetch('/stream')).text()
  const session = await host.session()
  const places = {}

  const replies = [verdict('ask', 'low', ALL), verdict('allow', 'low', ALL), { text: ALL }]
  host.model.reviewer = () => replies[host.model.reviews.length % replies.length]
  const commands = SECRETS.map((secret, n) => shell(`echo '${secret}'`, { justification: SECRETS.at(-n) }))
  places.commands = await approveAll(host, session, commands, `Use these:\n${ALL}`)

  writeFileSync(join(host.workspace, '.env'), `ANYTHING=${body(12)}\n`)
  const changes = [
    write('notes.txt', `${ALL}\nlast line\n`),
    // Its diff shows lines of the key without the line that begins it.
    edit('notes.txt', 'last line', 'the end'),
    read('.env'),
    edit('.env', `ANYTHING=${body(12)}`, `ANYTHING=${body(16)}`),
    write(`${SECRETS[0]}.txt`, 'named after a secret'),
  ]
  places.changes = await approveAll(host, session, changes)

  host.model.reviewer = delegateVerdict('allow', ALL)
  const delegated = await host.session({ preset: DELEGATE_PRESET })
  places.delegated = await approveAll(host, delegated, [write('token.txt', `${SECRETS[0]}\n${SECRETS[13]}`)])

  const rows = await session.rows()
  const changed = rows.filter(({ filePath, toolName }) => filePath && toolName !== 'read')
  expect(changed).toHaveLength(4)
  for (const { id } of changed) {
    places[`diff of ${id}`] = await host.api(`/diff?session=${session.id}&id=${id}`)
    places[`undo of ${id}`] = await host.api('/revert', { session: session.id, id })
  }
  const reads = Object.keys(ROUTES).filter((key) => key.startsWith('GET') && !STREAMS.includes(key))
  for (const route of [...reads.map((key) => `${key.slice(4)}?format=json`), '/export?format=csv']) {
    places[route] = await (await host.fetch(`${route}&session=${session.id}`)).text()
  }
  places.refusal = await host.api('/config', { threshold: SECRETS[0], [SECRETS[1]]: 1 }).catch(String)
  places.ledgerCommand = await commandLine(host, 'ledger', '--json')
  places.exportCommand = await commandLine(host, 'export')
  // An unload ends the stream in order.
  await host.patch({ disabled: true })
  places.stream = await stream
  await host.stop()
  Object.assign(places, { log: host.process.output, reviews: host.model.reviews })

  const files = Object.entries(contentsOf(host.storage))
    .filter(([path]) => !path.includes('snapshots'))
    .map(withoutPathToUndo)
  const texts = [...Object.entries(places), ...files].map(([place, value]) => [place, JSON.stringify(value)])
  const leaks = texts.flatMap(
    ([place, text]) => text.match(`.{0,60}${MARK}`)?.map((found) => `${place}: ${found}`) ?? [],
  )
  expect(leaks).toEqual([])

  // The search would find nothing in nothing.
  expect(rows.map(({ aiSource }) => aiSource)).toEqual(expect.arrayContaining(['ai', 'unparsed']))
  for (const place of ['commands', 'changes', 'stream', 'reviews', 'exportCommand', '/export?format=csv']) {
    expect(JSON.stringify(places[place]), place).toContain('[redacted]')
  }
})
