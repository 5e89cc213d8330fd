import { Context } from '@deepseek-ai/cordis'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { failedFeatures, mountOptional, trackFailures } from '../../src/plugin/optional.ts'
import { startDouble } from './double.ts'

const changed = () => {
  throw new Error('this seam has changed')
}
const breaking = (method) => (usual) => Object.assign(usual ?? {}, { [method]: changed })

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => undefined))

test.for([
  ['commands', 'register', '/review is missing'],
  ['jobs', 'onJobDone', 'some changes cannot be undone'],
  ['settings', 'register', 'the card on the host'],
  ['webServer', 'registerUpgrade', 'the panel polls'],
  ['permissionPresets', 'emitCatalogChanged', '"Approve for me"'],
  ['agents', 'list', 'a fork', '"Approve for me"', '"Use for new sessions"'],
])('when %s.%s throws, the status says so, and the chain and the guard work', async ([service, method, ...losses]) => {
  const config = { guard: 'all', delegate: { defaultForNewSessions: service === 'agents' } }
  const { api, call, ask, createAgent } = await startDouble({ services: { [service]: breaking(method) }, config })
  const failures = async () => (await api('/health')).problems.filter(({ id }) => id === 'feature')

  await expect.poll(failures, { timeout: 10_000 }).toMatchObject(
    losses.map((loss) => ({
      severity: 'warning',
      message: { en: expect.stringMatching(`${loss}.*this seam has changed`) },
    })),
  )
  const by = createAgent()
  expect(await ask('rm -rf dist', { by })).toMatchObject({ decidedBy: 'human', riskRule: 'delete' })
  expect((await call('bash', { command: 'git push --force' })).asked).toHaveLength(1)
})

test.for([
  ['approval', 'effectivePolicy'],
  ['workingDirectory', 'get'],
  ['sandboxPolicy', 'resolve'],
])('when %s.%s throws, the guard asks about what it cannot check', async ([service, method]) => {
  const { call } = await startDouble({ services: { [service]: breaking(method) } })
  const result = await call('bash', { command: 'git push --force' }, { person: () => 'rejected' })

  expect(result).toMatchObject({ ran: false, asked: [expect.any(String)] })
})

test("without the host's home the plugin does not start, and the host asks as usual", async () => {
  const { decide } = await startDouble({ services: { dshHomePath: () => changed } })
  const person = vi.fn(() => 'rejected')
  await decide('make', { person })

  expect(person).toHaveBeenCalledOnce()
  expect(console.error).toHaveBeenCalledWith(expect.stringMatching(/could not start.*this seam has changed/))
})

describe('a listener of an optional feature', () => {
  async function chainWith(listener, last) {
    const ctx = new Context()
    trackFailures(() => undefined)
    mountOptional(ctx, 'checkpoints', (scope) => scope.on('step', listener))
    return ctx.waterfall('step', 'payload', last)
  }

  test.for([
    ['before', changed],
    ['after', (_payload, next) => next().then(changed)],
  ])('that throws %s the rest of the chain is skipped, and the rest runs once', async ([, listener]) => {
    const last = vi.fn(async () => 'result')

    expect(await chainWith(listener, last)).toBe('result')
    expect(last).toHaveBeenCalledOnce()
    expect(failedFeatures()).toEqual([['checkpoints', 'this seam has changed']])
  })

  test("is not blamed for another listener's error, which still reaches the host", async () => {
    await expect(chainWith((_payload, next) => next(), changed)).rejects.toThrow('this seam has changed')
    expect(failedFeatures()).toEqual([])
  })
})
