import { localizeCause } from '../src/domain/causes.ts'
import type { Localized } from '../src/domain/language.ts'
import { host } from './host/state.ts'

export { plural } from '../src/domain/language.ts'

type Entry = Localized | ((...values: never[]) => Localized)
type Translated<Table> = {
  readonly [Key in keyof Table]: Table[Key] extends (...values: infer Values) => Localized
    ? (...values: Values) => string
    : string
}

/** Gives the text in the host's language. A component that calls this is redrawn when the language changes. */
export const say = (text: Localized): string => text[host.language]

/** Gives the cause of a failure, which the server words in English, in the host's language. */
export const sayCause = (cause: string): string => say(localizeCause(cause))

/** Turns a table of texts, and of functions that give texts, into one that reads in the host's language. */
export function strings<Table extends Record<string, Entry>>(table: Table): Translated<Table> {
  const translated = {}
  for (const [key, entry] of Object.entries(table)) {
    const get = (): unknown =>
      typeof entry === 'function' ? (...values: never[]) => say(entry(...values)) : say(entry)
    Object.defineProperty(translated, key, { get, enumerable: true })
  }
  return translated as Translated<Table>
}

/** Chinese puts no space between sentences. */
export const sentences = (...parts: (string | undefined)[]): string =>
  parts.filter(Boolean).join(host.language === 'zh' ? '' : ' ')
