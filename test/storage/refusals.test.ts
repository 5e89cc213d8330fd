import { expect, test } from 'vitest'
import { refusedEffectsOf, repeats } from '../../src/storage/memory/refusals.ts'
import { classifyWhole } from '../classifier/support.ts'

const message = (channel) => ({ tool: 'mcp__chat__send_message', args: { channel, text: 'Hi' } })

test.each([
  ['git push origin main', 'git push origin fix', true],
  ['vercel deploy --prod', 'vercel deploy --target production', true],
  ['kubectl --context prod apply -f a', 'kubectl apply -f a', true],
  ['RAILS_ENV=production rails db:migrate', 'DATABASE_URL=postgres://db.example/a rails db:migrate', true],
  [message('#general'), message('general'), true],
  ['cp a .env && npm test', 'cp b .env', true],
  [message('#general'), message('#qa'), false],
  ['helm upgrade a b --kube-context shop-prod', 'helm upgrade a b --kube-context shop-staging', false],
  ['az webapp deploy -n shop', 'az webapp deploy -n shop --slot test', false],
  ['npm test && git push', 'npm test', false],
  ['source .env; cp a .env && npm test', 'source .env; npm test', false],
  ['psql -h db.example -c "DELETE FROM a WHERE b"', 'psql -h db.example -c "SELECT 1"', false],
])("after a No to the guard's question about %j, %j is related: %s", (refused, retry, isRelated) => {
  const no = refusedEffectsOf({ ...classifyWhole(refused), wasGuarded: true })
  expect(repeats(classifyWhole(retry), no)).toBe(isRelated)
})
