import { randomUUID } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { CallId } from '@deepseek-ai/dsh-llm'
import { defineTool } from '@deepseek-ai/dsh-tools'
import type { Change, CheckpointsReply } from '../../src/domain/checkpoints/changes.ts'
import { allBaselines, isBorrowing } from '../../src/storage/checkpoints/git/index.ts'
import { storageRoot } from '../../src/storage/layout.ts'
import { type Agent, createAgent, InProcessHost, SHELL_PARAMETERS } from '../in-process-host.ts'

/** The classifier cannot tell which files this changes, so only a checkpoint of the whole workspace finds them. */
const CHANGING_COMMAND = 'generate-sources --all'
/** A copy that is not ready after this long counts as a failure of the bench. */
const OWN_COPY_MS = 15 * 60_000
const POLL_MS = 50

/** An in-process host with one session. Its `bash` asks nobody, and starts no process: it only writes what it is given. */
export class ShellHost extends InProcessHost {
  /** The ids of the calls that wrote a file, oldest first. */
  readonly #changeIds: string[] = []
  #agent?: Agent
  #effect: () => void = () => undefined

  /** Without `config`, the plugin is not installed. */
  static async open(home: string, workspace: string, config?: object): Promise<ShellHost> {
    mkdirSync(workspace, { recursive: true })
    const host = await new ShellHost(home, workspace).start()
    if (config) await host.install(config)
    host.ctx.tools.register(
      defineTool({
        name: 'bash',
        description: 'Stands in for a shell.',
        parameters: SHELL_PARAMETERS,
        output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
        execute() {
          host.#effect()
          return Promise.resolve('')
        },
      }),
    )
    return host
  }

  /** The session's first turn starts with its first use. */
  get agent(): Agent {
    if (!this.#agent) {
      this.#agent = createAgent(this.ctx, this.workspace)
      this.#agent.session.append('turn/start', { turn: 1 })
    }
    return this.#agent
  }

  /** Makes one call, and gives the milliseconds that it took. */
  async call(command: string, effect: () => void = () => undefined, callId = randomUUID()): Promise<number> {
    this.#effect = effect
    const start = performance.now()
    const result = await this.ctx.tools.execute({
      callId: CallId(callId),
      name: 'bash',
      arguments: { command },
      agent: this.agent,
      signal: new AbortController().signal,
    })
    if (result.isError) throw new Error(`"${command}" failed: ${JSON.stringify(result.content)}`)
    return performance.now() - start
  }

  /** Makes a call that writes one file, and gives the milliseconds that it took. */
  change(name: string, content: string | Buffer, command = CHANGING_COMMAND): Promise<number> {
    const callId = randomUUID()
    this.#changeIds.push(callId)
    return this.call(command, () => writeFileSync(join(this.workspace, name), content), callId)
  }

  /** The session's changes, oldest first. */
  async changes(): Promise<Change[]> {
    const { turns } = await this.api<CheckpointsReply>(`/checkpoints?session=${this.agent.id}`)
    return turns.flatMap(({ calls }) => calls)
  }

  /** Makes the first call, and waits until the checkpoint no longer depends on the workspace's own repository. */
  async awaitFirstCheckpoint(): Promise<void> {
    await this.change('first.txt', randomUUID())
    await this.verifySaved(1)
    await this.awaitOwnCopy()
  }

  async awaitOwnCopy(): Promise<void> {
    const deadline = Date.now() + OWN_COPY_MS
    while (allBaselines(storageRoot(this.home)).some(isBorrowing)) {
      if (Date.now() > deadline) throw new Error('the borrowed objects were not copied')
      await sleep(POLL_MS)
    }
  }

  /** Throws unless each of the last `count` changes was saved with the whole workspace: a skipped checkpoint is quick. */
  async verifySaved(count: number): Promise<void> {
    const callIds = new Set<string | undefined>(this.#changeIds.slice(-count))
    const listed = (await this.changes()).filter(({ callId }) => callIds.has(callId))
    const saved = listed.filter(({ workspaceGap, fileCount }) => !workspaceGap && fileCount === 1)
    if (saved.length !== count) throw new Error(`only ${saved.length} of ${count} calls got a whole checkpoint`)
  }
}
