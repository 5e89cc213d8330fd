import { basename } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Changes } from '../../actors/changes/changes.ts'
import { openChanges } from '../../actors/changes/standalone.ts'
import type { Hub } from '../../actors/hub.ts'
import type { Row } from '../../domain/row.ts'
import { report } from '../log.ts'
import { profileFolderOf } from '../seams.ts'
import { LISTED_CALLS, type SessionChanges, summaryLines, type Tally } from './summary-text.ts'

type Services = Pick<Hub, 'dshHome' | 'decisions' | 'settings' | 'languageFor'>

/** A headless run has no panel, so this tells on standard error what the panel would have shown. */
export class HeadlessRun {
  readonly #hub: Services
  readonly #passed: Tally = { count: 0, rows: [] }
  readonly #refused: Tally = { count: 0, rows: [] }
  /** The first turn that this run played in each session. A resumed session's earlier turns are not this run's. */
  readonly #firstTurns = new Map<string, number>()
  #profile = 'headless'

  constructor(hub: Services) {
    this.#hub = hub
  }

  /** It does nothing in a host that is not headless. */
  follow(ctx: Context): void {
    ctx.inject(['headlessStartup'], async (headless) => {
      this.#hub.decisions.subscribe(({ row }) => this.#count(row))
      headless.on('session/event', ({ id, header }, event) => {
        // A subagent's changes are listed under its parent's turn.
        if (event.type !== 'turn/start' || header.origin === 'subagent' || this.#firstTurns.has(id)) return
        this.#firstTurns.set(id, event.data.turn)
      })
      await this.#checkProfile(profileFolderOf(headless))
    })
  }

  /** Call it once the hub has closed, when the last call's changes are on disk. It never rejects. */
  async printSummary(): Promise<void> {
    const changes = await this.#readChanges().catch((error: unknown) => {
      report('the files that this run changed could not be listed', error)
      return []
    })
    const language = this.#hub.languageFor(this.#hub.settings.view().settings)
    const lines = summaryLines({ passed: this.#passed, refused: this.#refused, changes }, language)
    if (lines.length > 0) console.error(lines.join('\n'))
  }

  #count(row: Row): void {
    if (row.outcome === 'cancelled') return
    const tally = row.outcome === 'allowed-once' ? this.#passed : this.#refused
    tally.count++
    if (tally.rows.length < LISTED_CALLS) tally.rows.push(row)
  }

  async #checkProfile(folder: string | undefined): Promise<void> {
    if (!folder) return
    this.#profile = basename(folder)
    // It is loaded only now, since its YAML parser would slow the boot of every other host.
    const { readProfile } = await import('../../storage/profiles.ts')
    for (const { severity, message, advice } of readProfile(this.#hub.dshHome, folder).problems) {
      if (severity === 'error') report(`${message.en}\n  ${advice.en}`)
    }
  }

  async #readChanges(): Promise<SessionChanges[]> {
    if (this.#firstTurns.size === 0) return []
    const store = openChanges(this.#hub.dshHome)
    try {
      const lists = [...this.#firstTurns].map(([session, firstTurn]) =>
        this.#changesOf(store.changes, session, firstTurn),
      )
      return (await Promise.all(lists)).filter(({ calls }) => calls.length > 0)
    } finally {
      await store.close()
    }
  }

  async #changesOf(changes: Pick<Changes, 'checkpoints'>, session: string, firstTurn: number): Promise<SessionChanges> {
    const { turns } = await changes.checkpoints({ session })
    const cli = `dsh plugin --profile ${this.#profile} exec dsh-review-hub`
    return {
      calls: turns.filter(({ turn = 0 }) => turn >= firstTurn).flatMap(({ calls }) => calls),
      listCommand: `${cli} changes --session ${session}`,
      undoCommand: `${cli} undo --session ${session} --turn ${firstTurn}`,
    }
  }
}
