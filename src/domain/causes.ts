import { FAULT_CAUSES, QUOTED_CAUSES } from './causes/faults.ts'
import { RULE_MISTAKES } from './causes/rules.ts'
import type { Localized } from './language.ts'

// A cause is an English text: it is thrown, crosses to workers, is stored on rows and gets a system's own words appended.
// So it is translated only where it is shown, by finding the sentences of this list in it. `{0}` stands for a value.

const CAUSES = { ...FAULT_CAUSES, ...RULE_MISTAKES }
export type CauseId = keyof typeof CAUSES

const PLACEHOLDER = /\{(\d)…?\}/g

const filled = (template: string, values: (string | number | undefined)[]): string =>
  template.replace(PLACEHOLDER, (_, index: string) => String(values[Number(index)] ?? ''))

export const causeText = (id: CauseId, ...values: (string | number)[]): string => filled(CAUSES[id].en, values)

/** A value is one word, unless it is `{0…}` or in quotes. One at the end is not matched, since it may be a cause itself. */
function patternSourceOf(template: string): string {
  return template
    .replace(/\{\d\}$/, '')
    .split(/("\{\d\}"|\{\d…?\})/)
    .map((part, index) => {
      if (index % 2 === 0) return part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')
      if (part.startsWith('"')) return '"(.*?)"'
      return part.includes('…') ? '(.+?)' : '(\\S+?)'
    })
    .join('')
}

let sentences: { any: RegExp; each: { pattern: RegExp; zh: string }[] } | undefined

/** The longest come first, since one sentence may be the start of another. */
function compileSentences(): NonNullable<typeof sentences> {
  const all = [...Object.values(CAUSES), ...QUOTED_CAUSES].sort((a, b) => b.en.length - a.en.length)
  return {
    any: new RegExp(`(?<![^\\s(])(?:${all.map(({ en }) => patternSourceOf(en)).join('|')})`, 'g'),
    each: all.map(({ en, zh }) => ({ pattern: new RegExp(`^${patternSourceOf(en)}$`), zh })),
  }
}

/** A cause in both languages. What is not on the list, such as a provider's own message, stays as it is. */
export function localizeCause(cause: string): Localized {
  const { any, each } = (sentences ??= compileSentences())
  const zh = cause.replace(any, (found) => {
    const sentence = each.find(({ pattern }) => pattern.test(found))
    return sentence ? filled(sentence.zh, sentence.pattern.exec(found)?.slice(1) ?? []) : found
  })
  return { en: cause, zh }
}

export function isCause(id: CauseId, text: string | undefined): boolean {
  return text !== undefined && new RegExp(`^${patternSourceOf(CAUSES[id].en)}`).test(text)
}
