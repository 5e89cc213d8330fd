import { join } from 'node:path'
import * as v from 'valibot'
import { parseJson } from '../domain/json.ts'
import { type Language, LANGUAGES } from '../domain/language.ts'
import { readText, writeDocument } from './document.ts'

const Schema = v.fallback(v.object({ language: v.picklist(LANGUAGES) }), { language: 'en' })

/** The language that the panel last reported, kept so that a headless run answers in it too. */
export class PanelLanguage {
  readonly #path: string
  #current: Language | undefined
  readonly #listeners = new Set<() => void>()

  constructor(root: string) {
    this.#path = join(root, 'panel.json')
  }

  get current(): Language {
    try {
      return (this.#current ??= v.parse(Schema, parseJson(readText(this.#path) ?? '')).language)
    } catch {
      // A language is not worth failing an approval for.
      return 'en'
    }
  }

  /** Calls `listener` after each report, and gives the way to stop that. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  report(language: Language): Promise<void> {
    this.#current = language
    for (const listener of this.#listeners) listener()
    return writeDocument(this.#path, { language })
  }
}
