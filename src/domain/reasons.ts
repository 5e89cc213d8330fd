import { isCause } from './causes.ts'
import { LATER_REASONS } from './reasons/later.ts'
import type { Reason } from './reasons/reason.ts'
import { TABLE_REASONS } from './reasons/table.ts'
import type { AiSource, Row } from './row.ts'

export type TableWhy = keyof typeof TABLE_REASONS
export type Why = TableWhy | keyof typeof LATER_REASONS

export const REASONS: Record<Why, Reason> = { ...TABLE_REASONS, ...LATER_REASONS }

const isWhy = (name: string | undefined): name is Why => name !== undefined && Object.hasOwn(REASONS, name)

/** The reason that an `aiSource` stands for where no other is known. A verdict, new or cached, has no such reason. */
function whyOfSource(aiSource: AiSource): Why {
  const whys = (Object.keys(REASONS) as Why[]).filter((why) => REASONS[why].aiSource === aiSource)
  return whys.find((why) => REASONS[why].standsForSource) ?? whys[0] ?? 'aiAsks'
}

/** The reason that the end of a review gives. */
export function whyOfReview({ aiSource, aiDecision, aiError }: Pick<Row, 'aiSource' | 'aiDecision' | 'aiError'>): Why {
  if (aiSource === 'unparsed' && isCause('tokenLimit', aiError)) return 'replyCutOff'
  if (aiDecision === 'allow') return 'aiAllows'
  return aiDecision === 'deny' ? 'aiRefuses' : whyOfSource(aiSource)
}

/** A row's reason. Rows of version 0.1.0 have no `why`, so theirs is read from the last telling step of their trace. */
export function whyOf(row: Pick<Row, 'why' | 'trace' | 'aiSource' | 'aiDecision'>): Why {
  if (isWhy(row.why)) return row.why
  const step =
    row.trace.findLast(({ state }) => state === 'asking') ?? row.trace.find(({ state }) => state === 'deciding')
  if (step?.why === 'failed') return 'hasFault'
  return isWhy(step?.why) ? step.why : whyOfReview(row)
}
