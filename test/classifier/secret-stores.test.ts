import { expect, test } from 'vitest'
import { isSecretStore } from '../../src/workers/classifier/paths/secret-stores.ts'
import { check, workspace } from './support.ts'

const APP = '/home/dev/app'
const namesIn = (list) => list.trim().split(/\s*[,\n]\s*/)
const isSecret = (path, root) =>
  isSecretStore(path.toLowerCase(), path.split('/home/dev/')[1]?.toLowerCase(), false, root)

const SECRET = namesIn(`
  .env~, #.env#, .env.swp, ..env.swp, .env.local~, .env.~2~, .env copy, .env (1), .env - 副本, prod.env.bak, .envrc.orig
  server.key.bak, server.key.orig, server.key.old, server.key.save, server.key.1, server.key~, .server.key.swo
  server.key.2024-05-01, server.key-20240501, server.key.bak.20240501T101500Z.gz, server.key_old, server copy.key
  id_rsa.bak, id_rsa copy 2, #id_ed25519#, tls.pem.backup2, .netrc.old, ..pgpass.swp, .pgpass.swp, store.p12.bak
  credentials (1).json, credentials-old.json, Copy of secrets.yaml, secrets.yml.orig, prod.secrets.yaml
  shop-firebase-adminsdk-x1y2z-0a1b2c.json, ci-service-account.json, serviceAccountKey.json, gcp-prod-key.json
  application_default_credentials.json, google-credentials.json, deploy_accessKeys.csv, android/key.properties
  db_password.txt, github-token.txt, api_key.txt, token.json, token.pickle, oauth_tokens.json, token.json.bak
  secrets/db_password.txt, secrets/api_token, secrets/stripe, secrets/prod/db.yaml, deploy/secrets/smtp.json~
  secrets/redis/password, src/secrets/api_token, .secrets/anything, .secrets/prod/env.sh`)

const ORDINARY = namesIn(`
  .env.example~, #.env.sample#, .env.example.bak, .env.d.ts.orig, id_rsa.pub.bak, ca.pem.old, fullchain copy.pem
  notes.txt.bak, main.ts~, .main.ts.swp, app.log.1, key.ts.orig, keys.old, backup, report-2024-05-01.csv, ssh-keygen.1
  tokens.json, design-tokens.json, tokenizer.json, tokens.txt, special_tokens_map.json, package.json.bak, auth.json
  artifacts/Token.sol/Token.json, abi/Token.json, locales/en/token.json, templates/email/password.txt
  reset_password.txt, common-passwords.txt, db_password.example.txt, password.ts, api_token, serviceaccount.yaml
  secrets, secrets/README.md, secrets/README, secrets/.gitkeep, secrets/.gitignore, secrets/index.ts, secrets/main.tf
  secrets/rotate.sh, secrets/Store.java, secrets/db_password.txt.example, secrets/package.json, secrets/db.enc.yaml
  secrets/kustomization.yaml, secrets/index.ts.bak, src/secrets/providers, docs/secrets/overview.txt, my-secrets/a.txt
  .secrets/README.md, .secrets/.gitignore, .secrets/db.template, .secrets/Load.java, .npmrc, .npmrc.bak`)

test.each([undefined, APP])('secret stores are told from ordinary files, with the workspace %s', (root) => {
  expect(SECRET.filter((name) => !isSecret(`${APP}/${name}`, root))).toEqual([])
  expect(ORDINARY.filter((name) => isSecret(`${APP}/${name}`, root))).toEqual([])
})

test.each(['.npmrc.bak', '.npmrc~', '.docker/config.json.orig', '.m2/settings.xml.1', '.secrets/notes.md'])(
  '~/%s is a secret store',
  (name) => expect(isSecret(`/home/dev/${name}`)).toBe(true),
)

test('a project that lies under a folder named secrets keeps its ordinary files', () => {
  for (const name of ['notes.txt', 'config.json', 'data/users.csv', 'bin/run']) {
    expect(isSecret(`/home/dev/secrets/app/${name}`), name).toBe(false)
    for (const root of ['/home/dev/secrets', '/home/dev/secrets/app', '/srv/.secrets/app']) {
      expect(isSecret(`${root}/${name}`, root), `${root}/${name}`).toBe(false)
      expect(isSecret(`${root}/secrets/stripe/live.txt`, root)).toBe(true)
    }
  }
})

test.each([
  ['cat .env~', true],
  ['cat "server.key.$(date +%F)"', true],
  ['cat secrets/*', true],
  ['base64 secrets/db_password.txt', true],
  ['ls secrets && mkdir -p secrets', false],
  ['cat src/secrets/*', false],
  ['go test ./internal/secrets/vault', false],
])('%j is a credentials finding: %s', (command, expected) => {
  const { findings } = check(command, workspace({ 'secrets/api_token': 'a', 'src/secrets/index.ts': '' }))
  expect(findings.some((finding) => finding.class === 'credentials')).toBe(expected)
})
