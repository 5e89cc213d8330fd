import { basename } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Checkpoints } from '../../actors/checkpoints/checkpoints.ts'
import { withStoredCheckpoints } from '../../actors/checkpoints/standalone.ts'
import type { Frames } from '../../actors/events.ts'
import type { Languages } from '../../actors/languages.ts'
import { unsavedTextOf, WAITING_TEXT } from '../../domain/checkpoints/texts.ts'
import type { Row } from '../../domain/row.ts'
import { report } from '../log.ts'
import { profileFolderOf } from '../seams/services.ts'
import { LISTED_CALLS, type RowTally, type SessionChanges, summaryLines } from './summary-text.ts'
import { isOutward } from '../../domain/risk.ts'

interface RunServices {
  dshHome: string
  frames: Frames
  languages: Languages
  checkpoints: Pick<Checkpoints, 'waits'>
}

/** A headless run has no panel, so this tells on standard error what the panel would have shown. */
export class HeadlessRun {
  readonly #services: RunServices
  readonly #passed: RowTally = { count: 0, rows: [] }
  readonly #outward: RowTally = { count: 0, rows: [] }
  readonly #refused: RowTally = { count: 0, rows: [] }
  /** The first turn that this run played in each session. A resumed session's earlier turns are not this run's. */
  readonly #firstTurns = new Map<string, number>()
  readonly #toldOfSaving = new Set<string>()
  #profile = 'headless'

  constructor(services: RunServices) {
    this.#services = services
  }

  /** It does nothing in a host that is not headless. */
  follow(ctx: Context): void {
    ctx.inject(['headlessStartup'], async (headless) => {
      this.#services.frames.subscribe((frame) => {
        if (frame.type === 'row') this.#count(frame.row)
        else if (frame.type === 'stale' && frame.what === 'saving') this.#tellOfSaving(frame.sessionId ?? '')
      })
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
    const language = this.#services.languages.of()
    const lines = summaryLines(
      { passed: this.#passed, outward: this.#outward, refused: this.#refused, changes },
      language,
    )
    if (lines.length > 0) console.error(lines.join('\n'))
  }

  /** Each sentence is said once, since every later call would only repeat it. */
  #tellOfSaving(sessionId: string): void {
    const { waiting, unsaved } = this.#services.checkpoints.waits.of(sessionId)
    const language = this.#services.languages.of()
    const sentences = [
      ...(waiting.length > 0 ? [WAITING_TEXT[language]] : []),
      ...(unsaved ? [unsavedTextOf(unsaved.reason)[language]] : []),
    ]
    for (const sentence of sentences.filter((one) => !this.#toldOfSaving.has(one))) {
      this.#toldOfSaving.add(sentence)
      report(sentence)
    }
  }

  #count(row: Row): void {
    if (row.outcome === 'cancelled') return
    const allowed = row.findings.some(isOutward) ? this.#outward : this.#passed
    const tally = row.outcome === 'allowed-once' ? allowed : this.#refused
    tally.count++
    if (tally.rows.length < LISTED_CALLS) tally.rows.push(row)
  }

  async #checkProfile(folder: string | undefined): Promise<void> {
    if (!folder) return
    this.#profile = basename(folder)
    // It is loaded only now, since its YAML parser would slow the boot of every other host.
    const { readProfile } = await import('../../storage/profiles.ts')
    for (const { severity, message, advice } of readProfile(this.#services.dshHome, folder).problems) {
      if (severity === 'error') report(`${message.en}\n  ${advice.en}`)
    }
  }

  async #readChanges(): Promise<SessionChanges[]> {
    if (this.#firstTurns.size === 0) return []
    return withStoredCheckpoints(this.#services.dshHome, async (checkpoints) => {
      const lists = [...this.#firstTurns].map(([session, turn]) => this.#changesOf(checkpoints, session, turn))
      return (await Promise.all(lists)).filter(({ calls }) => calls.length > 0)
    })
  }

  async #changesOf(checkpoints: Checkpoints, session: string, firstTurn: number): Promise<SessionChanges> {
    const { turns } = await checkpoints.list({ session })
    const cli = `dsh plugin --profile ${this.#profile} exec dsh-review-hub`
    return {
      calls: turns.filter(({ turn = 0 }) => turn >= firstTurn).flatMap(({ calls }) => calls),
      listCommand: `${cli} changes --session ${session}`,
      undoCommand: `${cli} undo --session ${session} --turn ${firstTurn}`,
    }
  }
}
