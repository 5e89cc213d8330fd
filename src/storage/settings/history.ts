import { join } from 'node:path'
import * as v from 'valibot'
import type { SettingsEvent } from '../../domain/wire.ts'
import type { Journal } from '../journal.ts'
import { segmentsIn } from '../segment.ts'
import { Tail } from '../tail.ts'

const MAX_LISTED = 50

const EventSchema = v.object({
  id: v.string(),
  ts: v.number(),
  sessionId: v.optional(v.string()),
  byCommand: v.optional(v.literal(true)),
  changes: v.array(v.object({ name: v.string(), before: v.unknown(), after: v.unknown(), loosens: v.boolean() })),
})

/** The record of every change of settings. */
export class SettingsHistory {
  readonly #folder: string
  readonly #journal: Journal
  readonly #events = new Map<string, SettingsEvent>()
  readonly #tail = new Tail<SettingsEvent>(EventSchema, {
    add: (_path, events) => events.forEach((event) => this.#events.set(event.id, event)),
    drop: () => undefined,
  })

  constructor(root: string, journal: Journal) {
    this.#folder = join(root, 'settings-history')
    this.#journal = journal
  }

  add(event: SettingsEvent): Promise<void> {
    this.#events.set(event.id, event)
    return this.#journal.append(this.#folder, event)
  }

  /** Returns the latest changes, newest first. */
  latest(): SettingsEvent[] {
    this.#tail.sync(segmentsIn(this.#folder))
    return [...this.#events.values()]
      .sort((a, b) => a.ts - b.ts)
      .slice(-MAX_LISTED)
      .reverse()
  }
}
