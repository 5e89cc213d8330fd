import { LibraryCalls } from '../outward/libraries.ts'
import { DATA_RULES } from '../rules/data.ts'
import type { Scope } from '../scope.ts'
import type { FunctionCall, Dialect, Effect, Value } from './dialect.ts'
import { deletes, evaluates, mayRead, overwrites, queries } from './effects.ts'
import { derivedFrom } from './values.ts'

/** A call as the reader finds it in the text. */
type CallSite = Pick<FunctionCall, 'receiver' | 'values' | 'named' | 'followedBy' | 'span' | 'isNegated'>

/** Judges the function calls of one program by its dialect's tables. */
export class CallJudge {
  readonly #dialect: Dialect
  readonly #scope: Scope
  readonly #libraries: LibraryCalls
  readonly #effectsByName = new Map<string, Effect | undefined>()

  constructor(dialect: Dialect, scope: Scope, text: string) {
    this.#libraries = new LibraryCalls(text, scope)
    this.#dialect = dialect
    this.#scope = scope
  }

  /** Whether calling this value does anything that we judge. */
  matters(callee: Value): boolean {
    const { name = '' } = callee
    return (
      this.#effectOf(callee) !== undefined ||
      /\.deliver_(?:now|later)$/.test(name) ||
      (this.#dialect.tableWipes?.some(([pattern]) => pattern.test(name)) ?? false)
    )
  }

  /** Judges a call, and returns its value. */
  call(callee: Value, site: CallSite): Value {
    for (const value of site.values) {
      for (const [key, field] of value.fields ?? []) site.named.set(key, field)
      // A function that is passed on, as in `map(os.remove, files)`, will be called.
      if (value.name !== undefined && value.name.endsWith('.drop_all'))
        this.#checkTableWipe(this.#describe(value.name, site))
      const passed = this.#effectOf(value)
      if (passed === deletes || passed === evaluates)
        this.apply(passed, { ...site, values: [derivedFrom(site.receiver)] })
    }
    const { name } = callee
    if (name === undefined) return derivedFrom(callee, ...site.values)
    const described = this.#describe(name, site)
    this.#checkTableWipe(described)
    const effect = this.#effectOf(callee)
    // The dialect knows best what its own functions do, but it knows these three only by a name that any library may use.
    if (!effect || effect === queries || effect === mayRead || effect === overwrites) this.#libraries.check(described)
    const result = effect ? this.apply(effect, site, name) : derivedFrom(callee, ...site.values)
    if (result.name !== undefined) return result
    // A filter without arguments selects every row.
    const isEmptyFilter = name.endsWith('.filter') && site.values.length + site.named.size === 0
    return { ...result, name: `${isEmptyFilter ? name.replace(/filter$/, 'all') : name}()` }
  }

  apply(effect: Effect, site: CallSite, name = ''): Value {
    const result = effect(this.#describe(name, site))
    return typeof result === 'string' ? { text: result } : (result ?? derivedFrom(site.receiver, ...site.values))
  }

  #checkTableWipe(call: FunctionCall): void {
    const wipes = this.#dialect.tableWipes?.some(([name, test]) => name.test(call.name) && (test?.(call) ?? true))
    if (wipes) this.#scope.report(DATA_RULES.query, call.span)
  }

  #describe(name: string, site: CallSite): FunctionCall {
    return { ...site, name, language: this.#dialect.language, scope: this.#scope }
  }

  #effectOf({ name }: Value): Effect | undefined {
    if (name === undefined) return undefined
    if (!this.#effectsByName.has(name)) {
      const entry = this.#dialect.calls.find(([pattern]) => pattern.test(name))
      this.#effectsByName.set(name, entry?.[1])
    }
    return this.#effectsByName.get(name)
  }
}
