import { InputError } from './errors.ts'
import { parseLayer } from './settings/layers.ts'
import { type GateLimits, LIMIT_NAMES, limitsIn } from './tuning.ts'

// This stands apart from tuning.ts, which the panel loads, since it brings all of the masking patterns with it.

/** Reads limits from a query or a command line. A bad one is refused with its name and range. */
export function parseLimits(texts: Record<string, string | undefined>): Partial<GateLimits> {
  const values = Object.entries(texts).map(([name, text]): [string, unknown] => {
    if (LIMIT_NAMES.some((known) => known === name)) return [name, /^\d+$/.test(text ?? '') ? Number(text) : text]
    throw new InputError(`${JSON.stringify(name.slice(0, 60))} is not one of ${LIMIT_NAMES.join(', ')}`)
  })
  const { layer, errors } = parseLayer(Object.fromEntries(values), 'saved')
  if (errors.length > 0) throw new InputError(errors.join('; '))
  return limitsIn(layer)
}
