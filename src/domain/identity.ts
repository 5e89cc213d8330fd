import { hash } from 'node:crypto'
import type { ApprovalRequest } from './approval.ts'
import { isRecord } from './json.ts'
import type { Classification } from './risk.ts'
import { READ_ONLY_TOOLS } from './tools.ts'

/** Arguments that reword or time a call without changing what it does. The target mode is hashed by itself. */
export const INCIDENTAL = ['justification', 'description', 'timeout', 'timeoutMs', 'graceMs', 'sandbox_permissions']
const PAGING = ['limit', 'offset', 'page', 'size', 'count', 'max_results', 'since', 'until', 'recent']

function sortKeys(_key: string, value: unknown): unknown {
  return isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value
}

export function digest(...parts: unknown[]): string {
  return hash('sha256', JSON.stringify(parts, sortKeys))
}

/** The key of an operation in the memory and in the cache. */
export function identityOf(request: ApprovalRequest, { cwd, realPath, scripts }: Classification): string {
  const { toolName, args = {}, targetMode } = request
  const isDropped = (key: string): boolean =>
    INCIDENTAL.includes(key) || (PAGING.includes(key) && READ_ONLY_TOOLS.includes(toolName))
  const kept = Object.fromEntries(Object.entries(args).filter(([key]) => !isDropped(key)))
  return digest(toolName, kept, cwd, targetMode, realPath, scripts)
}
