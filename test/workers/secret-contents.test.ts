import { execFileSync } from 'node:child_process'
import { generateKeyPairSync } from 'node:crypto'
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { holdsSecret } from '../../src/workers/checkpoints/secret-contents.ts'
import { scratchFolder } from '../support/child.ts'

const pair = generateKeyPairSync('ec', { namedCurve: 'P-256' })
const KEY = pair.privateKey.export({ type: 'pkcs8', format: 'pem' })
const LOCKED_KEY = pair.privateKey.export({ type: 'sec1', format: 'pem', cipher: 'aes-128-cbc', passphrase: 'test' })
const PUBLIC_KEY = pair.publicKey.export({ type: 'spki', format: 'pem' })
const TOKEN = 'a1b2c3d4e5f6a1b2c3d4e5f6'

const json = (value) => JSON.stringify(value, null, 2)
const account = (key) => json({ type: 'service_account', project_id: 'my-project-for-tests', private_key: key })
const nuget = (value) => `<configuration>\n<add value="${value}" key="ClearTextPassword" />\n</configuration>`

const FORMS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
]

/** The answers for the file in each encoding, and under its name in upper case. */
async function answersFor(name, text) {
  const folder = scratchFolder()
  const answers = FORMS.flatMap((form) =>
    [name, name.toUpperCase()].map((each) => {
      writeFileSync(join(folder, each), form(text))
      return holdsSecret(join(folder, each), form(text).length)
    }),
  )
  return [...new Set(answers)]
}

test.each([
  ['my-project-1a2b3c.json', account(KEY)],
  ['my-project.json.bak', account(KEY)],
  ['uploader', account(KEY)],
  ['me.json', json({ client_id: 'one.apps.example', refresh_token: TOKEN, type: 'authorized_user' })],
  ['desktop.json', json({ installed: { client_id: 'one.apps.example', client_secret: TOKEN } })],
  ['.npmrc', `save-exact=true\n//registry.example/:_authToken=${TOKEN}\n`],
  ['.npmrc~', `//registry.example/:_PASSWORD = "${TOKEN}"\n`],
  ['.npmrc.swp', `# _auth=${TOKEN}\n`],
  ['.yarnrc', `"//registry.example/:_authToken" "${TOKEN}"\n`],
  ['.yarnrc.yml.orig', `npmScopes:\n  team:\n    npmAuthToken: ${TOKEN}\n`],
  ['pip.conf', '[global]\nindex-url = https://dev:hunter2@pypi.example/simple\n'],
  ['pip.ini', `[global]\nindex-url = https://${TOKEN}@pypi.example/simple\n`],
  ['NuGet.Config', nuget('hunter2')],
  ['nuget.config.1', `<apikeys><add key="https://nuget.example" value="${TOKEN}"/></apikeys>`],
  ['auth.json', json({ 'http-basic': { 'repo.example': { username: 'dev', password: 'hunter' } } })],
  ['auth copy.json', json({ 'github-oauth': { 'github.com': TOKEN } })],
  ['auth.json', json({ tokens: { access_token: TOKEN } })],
  ['deploy', KEY],
  ['notes.txt', `For the old server:\n\n${KEY}`],
  ['server.bak', LOCKED_KEY],
  ['cert.pem', PUBLIC_KEY + KEY],
  ['putty.txt', 'PuTTY-User-Key-File-3: ssh-ed25519\nEncryption: none\n'],
  ['db_password', 'hunter2\n'],
])('%s holds a secret (%#)', async (name, text) => {
  expect(await answersFor(name, text)).toEqual([true])
})

test.each([
  ['account.json', account('-----BEGIN PRIVATE KEY-----\n...\n-----END PRIVATE KEY-----\n')],
  ['account.json', account('${PRIVATE_KEY}')],
  ['schema.json', json({ type: 'object', properties: { private_key: { type: 'string' }, refresh_token: {} } })],
  ['broken.json', account(KEY).slice(0, -2).replace('service_account', 'other')],
  [
    '.npmrc',
    '//registry.example/:_authToken=${NPM_TOKEN}\nalways-auth=true\nregistry=https://registry.example:8443/@a\n',
  ],
  [
    '.npmrc',
    '//registry.example/:_authToken=\nfund=false\n# _authToken=<your token>\n# Set _authToken in your home.\n',
  ],
  ['.yarnrc.yml', 'npmAlwaysAuth: true\nnpmAuthToken: "${NPM_TOKEN:-}"\n'],
  ['pip.conf', '[global]\nindex-url = https://dev:${PASSWORD}@pypi.example/simple\nproxy = http://dev@proxy.example\n'],
  ['nuget.config', nuget('%NUGET_PASSWORD%')],
  ['nuget.config', '<packageSources><add key="main" value="https://nuget.example/v3/index.json" /></packageSources>'],
  ['auth.json', json({ password: 'Password', login: { token: 'Enter the 6 digits' } })],
  ['auth.json', json({ 'http-basic': { 'repo.example': { username: 'dev', password: '' } } })],
  ['deploy', PUBLIC_KEY],
  ['README', 'A key starts with\n-----BEGIN PRIVATE KEY-----\nand so on.\n'],
  ['get-token', '#!/bin/sh\necho "$TOKEN"\n'],
  ['keys.test.ts', KEY],
  ['large.txt', KEY + 'text\n'.repeat(10_000)],
])('%s holds none (%#)', async (name, text) => {
  expect(await answersFor(name, text)).toEqual([false])
})

test.skipIf(process.platform === 'win32')('a link, a pipe, a folder and a missing file hold none', async () => {
  const folder = scratchFolder()
  writeFileSync(join(folder, 'key'), KEY)
  symlinkSync('key', join(folder, 'link'))
  execFileSync('mkfifo', [join(folder, 'pipe')])
  mkdirSync(join(folder, 'folder'))
  const names = ['key', 'link', 'pipe', 'folder', 'missing', 'key/below', 'nul\0']
  expect(names.filter((name) => holdsSecret(join(folder, name), KEY.length))).toEqual(['key'])
})
