import type { Dialect } from './dialect.ts'
import * as effect from './effects.ts'
import { PHP_WIPES } from './table-wipes.ts'

export const PHP: Dialect = {
  language: 'php',
  comment: /(?:\/\/|#)[^\n]*|\/\*[^]*?(?:\*\/|$)/y,
  quote: /(["'`])/y,
  runs: /^`/,
  placeholder: /(?<!\\)\$\w+/g,
  interpolates: /["`]/,
  concat: '.',
  bareCalls: true,
  environment: /^\$_(?:ENV|SERVER)$/,
  tableWipes: PHP_WIPES,
  calls: [
    [/^(?:unlink|rmdir)$/, effect.deletes],
    [/^(?:system|exec|shell_exec|passthru|popen|proc_open)$/, effect.shell],
    [
      /^(?:array_map|call_user_func)$/,
      (call) => (/^(?:unlink|rmdir)$/.test(call.values[0]?.text ?? '') ? effect.deletes(call) : undefined),
    ],
    [/^eval$/, effect.evaluates],
    [
      /^(?:file_get_contents|readfile|file)$/,
      (call) => (/^https?:/.test(call.values[0]?.text ?? '') ? effect.requests : effect.reads)(call),
    ],
    [/^file_put_contents$/, effect.writes],
    [/^fopen$/, effect.opens],
    [/^copy$/, (call) => (/^https?:/.test(call.values[0]?.text ?? '') ? effect.downloads : effect.copies)(call)],
    [/^rename$/, effect.moves],
    [/^(?:echo|print|print_r|var_dump)$/, effect.prints],
    [
      /\.(?:query|exec|statement|unprepared|execute(?:Statement|Query|Update)|createQuery)$|(?:^|\.)DB\.(?:delete|update|select)$/,
      effect.queries,
    ],
    [/^getenv$/, effect.variable],
    [effect.READS_FILES, effect.mayRead],
  ],
}
