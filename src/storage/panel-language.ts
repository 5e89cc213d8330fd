import { join } from 'node:path'
import * as v from 'valibot'
import { unlessThrown } from '../domain/errors.ts'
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

  /** A language is not worth failing an approval for, so a file that cannot be read means English. */
  get current(): Language {
    return (
      (this.#current ??= unlessThrown(() => v.parse(Schema, parseJson(readText(this.#path) ?? '')).language)) ?? 'en'
    )
  }

  report(language: Language): Promise<void> {
    this.#current = language
    return writeDocument(this.#path, { language })
  }
}
