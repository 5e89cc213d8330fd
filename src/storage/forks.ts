import { join } from 'node:path'
import * as v from 'valibot'
import type { RecordedCall } from './checkpoints/records.ts'
import { readDocument, writeDocument } from './document.ts'
import { pathsIn, safeName } from './layout.ts'

// A fork shows its parent's rows and changes where they are, since both sessions must agree on what has been undone.

const ForkSchema = v.object({
  sessionId: v.string(),
  /** Absent once the fork's history has been cleared. */
  parent: v.optional(v.object({ sessionId: v.string(), lastTurn: v.number(), until: v.number() })),
})
export type Fork = v.InferOutput<typeof ForkSchema>

/** A session of which a fork has inherited the turns up to `lastTurn`, which had ended at the time `until`. */
export type Ancestor = NonNullable<Fork['parent']>

const forksFolder = (root: string): string => join(root, 'forks')
const forkFile = (root: string, sessionId: string): string => join(forksFolder(root), `${safeName(sessionId)}.json`)

export const readFork = (root: string, sessionId: string): Fork | undefined =>
  readDocument(forkFile(root, sessionId), ForkSchema)

export const writeFork = (root: string, fork: Fork): Promise<void> =>
  writeDocument(forkFile(root, fork.sessionId), fork)

/** The parent, its parent and so on, each with the part of it that reaches this session. */
export function ancestorsOfFork(root: string, sessionId: string): Ancestor[] {
  const ancestors: Ancestor[] = []
  const isNew = ({ sessionId: id }: Ancestor): boolean =>
    id !== sessionId && ancestors.every((one) => one.sessionId !== id)
  for (
    let next = readFork(root, sessionId)?.parent;
    next && isNew(next);
    next = readFork(root, next.sessionId)?.parent
  ) {
    const { lastTurn, until } = ancestors.at(-1) ?? next
    ancestors.push({ ...next, lastTurn: Math.min(next.lastTurn, lastTurn), until: Math.min(next.until, until) })
  }
  return ancestors
}

/** A subagent or a job can add to an inherited turn after the fork was made, and such a call is the parent's alone. */
export function isInherited(
  { turn = 0, startedAt = 0 }: Pick<RecordedCall, 'turn' | 'startedAt'>,
  { lastTurn, until }: Ancestor,
): boolean {
  return turn <= lastTurn && startedAt <= until
}

/** Gives a function that lists the forks, and forks of forks, which inherited a call. */
export function readForksOfCalls(root: string): (call: RecordedCall) => string[] {
  const forks = pathsIn(forksFolder(root))
    .filter((path) => path.endsWith('.json'))
    .flatMap((path) => readDocument(path, ForkSchema)?.sessionId ?? [])
    .map((id) => ({ id, ancestors: ancestorsOfFork(root, id) }))
  return (call) =>
    forks
      .filter(({ ancestors }) => ancestors.some((one) => one.sessionId === call.topSessionId && isInherited(call, one)))
      .map(({ id }) => id)
}
