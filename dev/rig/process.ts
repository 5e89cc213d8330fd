import { type ChildProcess, spawn } from 'node:child_process'
import type { Dsh } from './dsh.ts'
import { until } from './wait.ts'

/** One run of the `dsh` command. */
export class DshProcess {
  /** Standard output and standard error, in the order in which they came. */
  output = ''
  /** Standard error alone. */
  stderr = ''
  /** The exit code; null when a signal ended it. */
  readonly exited: Promise<number | null>
  readonly #child: ChildProcess

  constructor(dsh: Dsh, args: string[], cwd: string, env: NodeJS.ProcessEnv) {
    const [program = '', ...rest] = [...dsh.command, ...args]
    const child = spawn(program, rest, { cwd, env: { ...env, ...dsh.env }, stdio: ['ignore', 'pipe', 'pipe'] })
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => (this.output += text))
    }
    child.stderr.on('data', (text: string) => (this.stderr += text))
    // A crashed test run must not leave a host behind.
    const kill = (): boolean => child.kill('SIGKILL')
    process.once('exit', kill)
    this.exited = new Promise((resolve) => {
      child.once('close', (code) => {
        process.off('exit', kill)
        resolve(code)
      })
    })
    this.#child = child
  }

  get pid(): number | undefined {
    return this.#child.pid
  }

  get running(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null
  }

  /** Like `until`, but gives up as soon as the host is gone. */
  waitFor<T>(what: string, probe: () => T | Promise<T>): ReturnType<typeof until<T>> {
    return until(what, async () => {
      const value = await probe()
      if (!value && !this.running) throw new Error(`The host exited before ${what}. Its output:\n${this.output}`)
      return value
    })
  }

  stop(signal: NodeJS.Signals): Promise<number | null> {
    this.#child.kill(signal)
    return this.exited
  }
}
