import { hash } from 'node:crypto'
import type { ApprovalRequest } from './approval.ts'
import { isRecord } from './json.ts'
import { INCIDENTAL_FIELDS, PAGING_FIELDS, toolKindOf } from './operation.ts'
import { destinationsOf, type Classification } from './risk.ts'

function sortKeys(_key: string, value: unknown): unknown {
  return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value
}

/** A hash of some JSON values that does not depend on the order of their keys. */
export function digest(...parts: unknown[]): string {
  return hash('sha256', JSON.stringify(parts, sortKeys))
}

/** The key of an operation in the memory and in the cache. Stored memory depends on it, so it must not change. */
export function identityOf(request: ApprovalRequest, { cwd, realPaths, scripts }: Classification): string {
  const { toolName, args = {}, targetMode } = request
  const isDropped = (key: string): boolean =>
    INCIDENTAL_FIELDS.includes(key) || (PAGING_FIELDS.includes(key) && toolKindOf(toolName) === 'read')
  const kept = Object.fromEntries(Object.entries(args).filter(([key]) => !isDropped(key)))
  return digest(toolName, kept, cwd, targetMode, realPaths.length > 1 ? realPaths : realPaths[0], scripts)
}

/**
 * Narrows that key for a call that the guard sends to review, by what its arguments do not show: `git push` is another
 * operation on another branch, and an unknown tool may act on its `description`.
 */
export function exactIdentityOf(request: ApprovalRequest, classification: Classification): string {
  const identity = identityOf(request, classification)
  if (request.asker !== 'nobody') return identity
  const description = toolKindOf(request.toolName) === 'other' ? request.args?.description : undefined
  const destinations = destinationsOf(classification.findings)
  return destinations.length > 0 || description !== undefined ? digest(identity, destinations, description) : identity
}

/** The key of a file in the memory. It comes from the real path, since masking may make two paths look alike. */
export const fileKeyOf = (realPath: string): string => digest(realPath)
