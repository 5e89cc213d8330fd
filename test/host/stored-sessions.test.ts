import { globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { type Host, shell, startHost, until } from '../support/host.ts'

/** DSH 0.2 has a file for each session, and 0.1.0-rc.8 one for all. */
const SESSION_CACHES = ['storages/session_projcache/sessions/*.json', 'storages/session_projcache.json']

/**
 * The host takes the title of a session that is not loaded from a cache. It writes the cache after a turn has ended,
 * and does not finish that write when it is stopped, so a restart right after the turn can lose the title.
 */
function waitForCachedTitle(host: Host, title: string) {
  const holdsTitle = (file) => readFileSync(join(host.home, file), 'utf8').includes(title)
  return until(`the host to store "${title}"`, () => globSync(SESSION_CACHES, { cwd: host.home }).some(holdsTitle))
}

test.for([
  { name: 'DSH 0.2', rc8: false },
  { name: 'DSH 0.1.0-rc.8', rc8: true },
])('after a restart of $name, a session that is not loaded still has its own project', async ({ rc8 }) => {
  const host = await startHost({ rc8 })
  async function projectWithGrant(name, command) {
    const workspace = join(host.root, name)
    mkdirSync(workspace)
    const title = `Work on ${name}`
    const session = await host.session({ workspace, title })
    await session.prompt([shell(command)])
    const question = await session.question()
    const [{ id, offers }] = (await host.api(`/pending?session=${session.id}`)).pending
    await host.api('/grants', { approval: id, offer: offers[0].id })
    await question.answer('allowed-once')
    await session.turnEnd()
    await waitForCachedTitle(host, title)
    return { session, workspace }
  }
  const shop = await projectWithGrant('shop', 'git stash list')
  await projectWithGrant('blog', 'git describe')
  writeFileSync(join(shop.workspace, '.review-hub.yml'), 'deny: [make deploy]\ndenny: []\n')
  await host.restart()

  const inShop = (route, body?) => host.api(`${route}?session=${shop.session.id}`, body)
  expect(await inShop('/grants')).toMatchObject({ workspace: shop.workspace, grants: [{ scope: 'git stash list' }] })
  const other = (await host.api('/grants')).grants.find(({ scope }) => scope === 'git describe')
  await expect(inShop('/grants', { remove: other.id })).rejects.toThrow(/not one of this project/)
  expect((await host.api('/grants')).grants).toHaveLength(2)
  expect(await host.api('/grants?session=session-unknown')).toEqual({ workspace: null, grants: [] })

  expect(await inShop('/rules')).toMatchObject({ exists: true })
  expect((await inShop('/health')).problems).toMatchObject([{ id: 'project-rules' }])
  expect(await inShop('/rules/try', { command: 'make deploy' })).toMatchObject({ inside: { verdict: 'deny' } })

  const found = async (q) =>
    (await host.api(`/entries?${new URLSearchParams({ q })}`)).entries.map((row) => row.argsText)
  expect(await found('"work on BLOG" describe')).toEqual(['git describe'])
  expect(await found('“stash list”')).toEqual(['git stash list'])
  expect(await found('"list stash"')).toEqual([])
})
