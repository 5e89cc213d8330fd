import * as v from 'valibot'
import type { Localized } from '../language.ts'

export type Control =
  | { kind: 'switch' }
  | { kind: 'choice'; options: readonly string[] }
  | { kind: 'number'; min: number; max: number }
  | { kind: 'text' }
  | { kind: 'list' }

interface Description<T> {
  label: Localized
  /** One plain sentence. */
  help: Localized
  /** Where it is edited. `config` settings exist only in cordis.patch.yml, out of reach of the routes. */
  place: 'daily' | 'advanced' | 'delegate' | 'config'
  /** The setting holds for all sessions, so no session can override it. */
  global?: true
  /** Whether this change lets more through, or hides what went through. */
  loosens?(before: T, after: T): boolean
}

export interface Field<T = unknown> extends Description<T> {
  control: Control
  default: T
  schema: v.GenericSchema<unknown, T>
  /** What a value must be, in words that complete "must be". */
  range: string
}

const MAX_TEXT_CHARS = 500
const MAX_ITEMS = 200
const lineOfText = v.pipe(v.string(), v.trim(), v.maxLength(MAX_TEXT_CHARS))

export function toggle(value: boolean, description: Description<boolean>): Field<boolean> {
  return { ...description, control: { kind: 'switch' }, default: value, schema: v.boolean(), range: 'true or false' }
}

export function choice<const T extends string>(
  options: readonly T[],
  value: NoInfer<T>,
  description: Description<NoInfer<T>>,
): Field<T> {
  const range = `one of ${options.join(', ')}`
  return { ...description, control: { kind: 'choice', options }, default: value, schema: v.picklist(options), range }
}

export function integer([min, max]: [number, number], value: number, description: Description<number>): Field<number> {
  const schema = v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max))
  const range = `a whole number from ${min} to ${max}`
  return { ...description, control: { kind: 'number', min, max }, default: value, schema, range }
}

export function text(description: Description<string>): Field<string> {
  const range = `text of at most ${MAX_TEXT_CHARS} characters`
  return { ...description, control: { kind: 'text' }, default: '', schema: lineOfText, range }
}

export function list(description: Description<string[]>): Field<string[]> {
  const schema = v.pipe(v.array(lineOfText), v.maxLength(MAX_ITEMS), v.filterItems(Boolean))
  const range = `a list of at most ${MAX_ITEMS} texts of at most ${MAX_TEXT_CHARS} characters`
  return { ...description, control: { kind: 'list' }, default: [], schema, range }
}

export const raised = (before: number, after: number): boolean => after > before
export const lowered = (before: number, after: number): boolean => after < before
export const turnedOn = (_before: boolean, after: boolean): boolean => after
export const turnedOff = (_before: boolean, after: boolean): boolean => !after
export const grew = (before: string[], after: string[]): boolean => after.some((item) => !before.includes(item))
export const shrank = (before: string[], after: string[]): boolean => grew(after, before)
/** Counts every change as a loosening. It is for settings whose effect cannot be judged, such as the choice of model. */
export const changed = (): boolean => true

/** `order` runs from the strictest option to the loosest. */
export function movedAlong(...order: string[]): (before: string, after: string) => boolean {
  return (before, after) => order.indexOf(after) > order.indexOf(before)
}
