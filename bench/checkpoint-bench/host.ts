import { randomUUID } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CallId } from '@deepseek-ai/dsh-llm'
import { defineTool } from '@deepseek-ai/dsh-tools'
import type { Change, CheckpointsReply } from '../../src/domain/checkpoints/changes.ts'
import { type Agent, createAgent, InProcessHost, SHELL_PARAMETERS } from '../in-process-host.ts'

/** The classifier cannot tell which files this changes, so only a checkpoint of the whole workspace finds them. */
const CHANGING_COMMAND = 'generate-sources --all'
/** A first checkpoint that is not ready after this long counts as a failure of the bench. */
const FIRST_CHECKPOINT_MS = 15 * 60_000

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
  change(name: string, content: string | Buffer): Promise<number> {
    const callId = randomUUID()
    this.#changeIds.push(callId)
    return this.call(CHANGING_COMMAND, () => writeFileSync(join(this.workspace, name), content), callId)
  }

  /** The session's changes, oldest first. */
  async changes(): Promise<Change[]> {
    const { turns } = await this.api<CheckpointsReply>(`/checkpoints?session=${this.agent.id}`)
    return turns.flatMap(({ calls }) => calls)
  }

  /** Makes calls until one of them was saved with the whole workspace. */
  async awaitFirstCheckpoint(): Promise<void> {
    const deadline = Date.now() + FIRST_CHECKPOINT_MS
    while (Date.now() < deadline) {
      await this.change('first.txt', randomUUID())
      const latest = (await this.changes()).at(-1)
      if (latest?.fileCount && !latest.workspaceGap) return
      if (latest?.workspaceGap && latest.workspaceGap !== 'slow') {
        throw new Error(`the workspace was not saved: ${latest.workspaceGap}`)
      }
    }
    throw new Error('the first checkpoint did not finish')
  }

  /** Throws unless each of the last `count` changes was saved with the whole workspace: a skipped checkpoint is quick. */
  async verifySaved(count: number): Promise<void> {
    const callIds = new Set<string | undefined>(this.#changeIds.slice(-count))
    const listed = (await this.changes()).filter(({ callId }) => callIds.has(callId))
    const saved = listed.filter(({ workspaceGap, fileCount }) => !workspaceGap && fileCount === 1)
    if (saved.length !== count) throw new Error(`only ${saved.length} of ${count} calls got a whole checkpoint`)
  }
}
