import { randomUUID } from 'node:crypto'
import { afterAll } from 'vitest'
import { gatherFacts } from '../../../src/actors/approval/gather-facts.ts'
import { decide } from '../../../src/machines/decision-table.ts'
import { openChain } from '../../chain/hub.ts'
import { sessionWith, sharedEngine } from './shared.ts'

export const LARGE = 'x'.repeat(10 * 2 ** 20 + 1)

const COMMITTED = {
  '.gitignore': '.env\n*.key\n*.db\nlocal.cfg\nnode_modules/\ndist/\nout/\nbuild\ndata/\n',
  '.env.example': 'KEY=\n',
  'src/a.ts': 'foo\n',
  'src/commands/run.ts': 'run\n',
}
const UNCOMMITTED = {
  '.env': 'KEY=hunter2\n',
  'server.key': 'hunter2\n',
  'local.cfg': 'foo = 1\n',
  'data/labels.csv': 'a,b\n',
  'out/results.csv': 'made by hand\n',
  'dist/app.js': 'built foo\n',
  'node_modules/a/index.js': 'installed\n',
}

/** The guard with default settings and the engine behind it, for one test file. It gives sessions whose calls pass the real guard first. */
export async function guardedSessions() {
  const chain = await openChain()
  afterAll(() => chain.dispose())
  const engine = sharedEngine()
  const { policies, memory, grants } = chain.hub
  const services = {
    policies,
    memory,
    grants,
    checkpoints: engine.checkpoints,
    classify: (call) => chain.hub.classify(call),
  }

  /** `committed` becomes a repository's one commit, and `uncommitted` is written beside it. */
  function open(committed, uncommitted = {}) {
    const agent = sessionWith(engine, committed)
    agent.commitAll()
    for (const [name, contents] of Object.entries(uncommitted)) agent.put(name, contents)
    const { session: sessionId, workspace } = agent

    async function asks(call, toolName = 'bash') {
      const args = typeof call === 'string' ? { command: call } : call
      const facts = { sessionId, workspace, cwd: workspace, currentMode: 'workspace-write', agentKind: 'default' }
      const request = { ...facts, toolName, args, callKey: randomUUID(), asker: 'nobody', reason: '', userMessages: [] }
      const subject = { request, policy: policies.of(request), checkpoint: agent.checkpointOf(toolName, args) }
      return decide(await gatherFacts(services, subject, { saveFiles: true })).verdict === 'ask'
    }

    /** Runs a command whether or not it succeeds. */
    async function run(command, facts) {
      const { checkpoint, ref } = await agent.begin('bash', { command }, facts)
      agent.sh(`(${command}\n) >/dev/null 2>&1 || true`)
      await checkpoint.finish()
      return ref
    }
    return {
      ...agent,
      asks,
      run,
      rewind: (more) => engine.checkpoints.revert({ session: sessionId, turn: 1, ...more }),
    }
  }
  const project = (more = {}) => open(COMMITTED, { ...UNCOMMITTED, ...more })
  return { open, project, checkpoints: engine.checkpoints, root: engine.root }
}
