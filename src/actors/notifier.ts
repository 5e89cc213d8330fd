import { execFile, type ExecFileException } from 'node:child_process'
import { setMaxListeners } from 'node:events'
import { basename } from 'node:path'
import PQueue from 'p-queue'
import { causeText } from '../domain/causes.ts'
import { messageOf } from '../domain/errors.ts'
import { problem } from '../domain/problems/index.ts'
import { redact } from '../domain/redaction.ts'
import type { LiveApproval, Problem } from '../domain/wire.ts'

const DEADLINE_MS = 10_000
/** Many sessions may start to wait together, and each notification is a process. */
const COMMANDS_AT_ONCE = 4
const MAX_STDERR_CHARS = 300

interface NotifierOptions {
  /** The command runs here and not in a workspace, where the agent could replace a script that it names. */
  folder: string
  settings: () => { notifyCommand: string[]; notifyAfterMs: number }
  /** Called when `problems` has changed. */
  onChange: () => void
  deadlineMs?: number
}

/** What the command reads. Every text of a waiting approval is masked already. */
function payloadOf(question: LiveApproval): object {
  const { id, sessionId, startedAt, toolName, argsSummary, reason, cwd, why, riskLevel, aiReason } = question
  const findings = question.findings.map((finding) => ({ class: finding.class, message: finding.message }))
  return { id, sessionId, startedAt, toolName, argsSummary, reason, cwd, why, riskLevel, findings, aiReason }
}

/** Runs the user's `notifyCommand` once for each question that has waited for `notifyAfterMs`. */
export class Notifier {
  readonly #options: Required<NotifierOptions>
  /** The timer of each question that still waits, by its id. */
  readonly #waiting = new Map<string, NodeJS.Timeout>()
  readonly #queue = new PQueue({ concurrency: COMMANDS_AT_ONCE })
  readonly #closing = new AbortController()
  /** Why the last command failed, until one succeeds. */
  #failure: string | undefined

  constructor(options: NotifierOptions) {
    this.#options = { deadlineMs: DEADLINE_MS, ...options }
    setMaxListeners(0, this.#closing.signal)
  }

  get problems(): Problem[] {
    return this.#failure ? [problem('notify-failed', this.#failure)] : []
  }

  questionAsked(question: LiveApproval): void {
    const { notifyCommand, notifyAfterMs } = this.#options.settings()
    if (notifyCommand.length === 0 || this.#closing.signal.aborted) return
    const enqueue = (): void => void this.#queue.add(() => this.#notify(notifyCommand, question))
    this.#waiting.set(question.id, setTimeout(enqueue, notifyAfterMs).unref())
  }

  questionEnded(id: string): void {
    clearTimeout(this.#waiting.get(id))
    this.#waiting.delete(id)
  }

  /** Ends the commands that still run. */
  async close(): Promise<void> {
    for (const id of this.#waiting.keys()) this.questionEnded(id)
    this.#closing.abort()
    await this.#queue.onIdle()
  }

  /** It never rejects, since nobody awaits it. */
  async #notify(command: string[], question: LiveApproval): Promise<void> {
    if (!this.#waiting.has(question.id)) return
    const failure = await this.#run(command, `${JSON.stringify(payloadOf(question))}\n`).then(
      () => undefined,
      messageOf,
    )
    if (failure === this.#failure || this.#closing.signal.aborted) return
    this.#failure = failure
    this.#options.onChange()
  }

  #run([program = '', ...args]: string[], input: string): Promise<void> {
    const { folder: cwd, deadlineMs: timeout } = this.#options
    const options = { cwd, timeout, killSignal: 'SIGKILL', signal: this.#closing.signal, windowsHide: true } as const
    return new Promise((resolve, reject) => {
      const child = execFile(program, args, options, (error, _stdout, stderr) => {
        if (error) reject(new Error(`${basename(program)} ${this.#describe(error, stderr)}`))
        else resolve()
      })
      // A command that needs no details may exit without reading them, and that is no failure.
      child.stdin?.on('error', () => undefined).end(input)
    })
  }

  /** Node's own message is not used, since it repeats the arguments, which may hold a webhook's secret address. */
  #describe({ code, killed, signal }: ExecFileException, stderr: string): string {
    if (code === 'ENOENT') return causeText('programNotFound')
    if (typeof code === 'string') return causeText('programNotRun', code)
    if (killed) return causeText('programTimedOut', this.#options.deadlineMs / 1000)
    const ending = signal ? causeText('programKilled', signal) : causeText('programFailed', String(code))
    const output = redact(stderr.trim()).slice(0, MAX_STDERR_CHARS)
    return output ? `${ending}: ${output}` : ending
  }
}
