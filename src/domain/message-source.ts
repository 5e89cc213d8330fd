// DSH wants a plugin's message marked in one of two forms, and refuses a whole session that has the wrong one.

export const OLDER_SOURCE = { kind: 'plugin', plugin: 'dsh-review-hub' } as const
export const NEWER_SOURCE = { kind: 'plugin:dsh-review-hub' } as const
export type MessageSource = typeof OLDER_SOURCE | typeof NEWER_SOURCE

/** From this version of its session log on, DSH refuses the older form, and converts it when it migrates a log. */
const FIRST_VERSION_WITH_NEWER_SOURCE = 4
/** The migration to this version refuses the newer form, so a log of an earlier version must not hold it. */
export const FIRST_VERSION_ACCEPTING_NEWER_SOURCE = 3

export function sourceForLog(version: number): MessageSource {
  return version < FIRST_VERSION_WITH_NEWER_SOURCE ? OLDER_SOURCE : NEWER_SOURCE
}
