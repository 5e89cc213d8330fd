import { isKnown } from '../word.ts'
import type { Dialect, Effect } from './dialect.ts'
import * as effect from './effects.ts'
import { ELIXIR_WIPES } from './table-wipes.ts'

/** Julia's `rm` takes a path, and R's a variable. */
const removes: Effect = (call) => (call.values.some(({ text }) => isKnown(text)) ? effect.deletes(call) : undefined)

/** Without an argument, the name is a variable's. */
const shell: Effect = (call) => (call.values.length > 0 ? effect.shell(call) : undefined)

/** R, Lua, Julia, Elixir, Groovy and AppleScript, read only for the names by which they delete, spawn and open. */
export const OTHER: Dialect = {
  language: 'other',
  // With the space, since Lua's `#list` is a length.
  comment: /(?:#|--|\/\/)[ \t][^\n]*/y,
  quote: /(["'`])/y,
  placeholder: /#\{([^{}]*)\}/g,
  interpolates: /"/,
  concat: '+',
  bareCalls: true,
  environment: /^ENV$/,
  tableWipes: ELIXIR_WIPES,
  calls: [
    [
      /(?:^|\.)(?:Repo|SQL)\.query$|(?:^|\.)db(?:Execute|SendQuery)$/,
      (call) => effect.queries({ ...call, values: call.values.filter(({ isLiteral }) => isLiteral) }),
    ],
    [
      /^(?:unlink|delete|os\.remove|file\.remove|lfs\.rmdir|File\.rm\w*|(?:fs\.)?(?:file|dir)_delete)$|\)\.delete(?:Dir)?$/,
      effect.deletes,
    ],
    [/^rm$/, removes],
    // AppleScript's is `do shell script`.
    [/^(?:system|os\.execute|io\.popen|System\.shell|os\.cmd|script)$/, shell],
    [/^(?:system2|run|System\.cmd)$/, effect.spawns],
    [/\.execute$/, effect.onReceiver(effect.spawns)],
    [
      /^(?:source|include)$/,
      (call) => (/^https?:/.test(call.values[0]?.text ?? '') ? effect.imports(call) : undefined),
    ],
    [/^(?:io\.)?open$/, effect.opens],
    [/^File\.write$/, effect.writes],
    [/^(?:print(?:ln)?|cat|IO\.puts)$/, effect.prints],
    [/^(?:Sys\.getenv|os\.getenv|System\.get_?env)$/, effect.variable],
    [effect.READS_FILES, effect.mayRead],
  ],
}
