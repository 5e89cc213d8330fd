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

  report(language: Language): Promise<void> {
    this.#current = language
    return writeDocument(this.#path, { language })
  }
}
