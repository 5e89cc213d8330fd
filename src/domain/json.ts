import { unlessThrown } from './errors.ts'

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Returns `undefined` for text that is not JSON. The parser's own error is dropped, since it quotes the text. */
export function parseJson(text: string): unknown {
  return unlessThrown((): unknown => JSON.parse(text))
}

/** Applies a JSON merge patch (RFC 7396): objects are merged, `null` removes a key, and all else is replaced. */
export function mergePatch(target: unknown, patch: unknown): unknown {
  if (!isRecord(patch)) return patch
  const merged = new Map(Object.entries(isRecord(target) ? target : {}))
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key)
    else merged.set(key, mergePatch(merged.get(key), value))
  }
  return Object.fromEntries(merged)
}
