export const LANGUAGES = ['en', 'zh'] as const
export type Language = (typeof LANGUAGES)[number]

/** A text for the user, in each language of the panel. */
export type Localized = Record<Language, string>

/** English only: `plural(2, 'call')` is "2 calls". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`
}
