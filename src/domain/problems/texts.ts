import type { Problem } from '../wire.ts'

/** The message and advice of each problem, by its id. `detail` is the cause in the system's own words. */
export type ProblemTexts = Record<string, (detail: string) => Omit<Problem, 'id'>>
