export const LANGUAGES = ['en', 'zh'] as const
export type Language = (typeof LANGUAGES)[number]

/** A text for the user, in each language of the panel. */
export type Localized = Record<Language, string>
