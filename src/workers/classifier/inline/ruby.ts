import type { Dialect } from './dialect.ts'
import * as effect from './effects.ts'
import { RUBY_WIPES } from './table-wipes.ts'

export const RUBY: Dialect = {
  language: 'ruby',
  comment: /#[^\n]*/y,
  quote: /(["'`])|%[xqQ]([({[])/y,
  runs: /^(?:`|%x)/,
  placeholder: /#\{([^{}]*)\}/g,
  interpolates: /["`]|%[xQ]/,
  concat: '+',
  bareCalls: true,
  environment: /^ENV$/,
  tableWipes: RUBY_WIPES,
  calls: [
    [
      /^(?:File|Dir)\.(?:delete|unlink|rmdir)$|^FileUtils\.(?:rm|remove|safe_unlink)\w*$|(?:^|\.)(?:rm_rf?|rm_f|rmtree|unlink)$/,
      effect.deletes,
    ],
    [/^(?:Kernel\.|Process\.)?(?:system|exec|spawn|sh)$|^IO\.popen$|^Open3\.\w+$/, effect.shellOrSpawns],
    [/^(?:Kernel\.)?eval$|(?:^|\.)(?:instance|class)_eval$/, effect.evaluates],
    [/^(?:File|IO)\.(?:(?:bin)?read|readlines|foreach)$|\.load_file$/, effect.reads],
    [/^(?:File|IO)\.(?:bin)?write$/, effect.writes],
    [/^File\.truncate$/, effect.overwrites],
    [/^File\.(?:open|new)$|^open$/, effect.opens],
    [/^FileUtils\.(?:cp|copy|ln)\w*$/, effect.copies],
    [/^FileUtils\.(?:mv|move)$|^File\.rename$/, effect.moves],
    [/^URI\.open$|^Net\.HTTP\.(?:get|post)\w*$/, effect.requests],
    [/^(?:puts|print|pp?)$/, effect.prints],
    [/\.(?:execute|exec|query|exec_query|exec_delete)$|^DB\.run$/, effect.queries],
    [/^ENV\.fetch$/, effect.variable],
    [/^Dir\.mktmpdir$/, effect.makesTemporary],
    [/^Dir\.home$/, effect.home],
    [/^File\.join$/, effect.joinsPath],
    [/^(?:File\.expand_path|URI(?:\.parse)?)$/, effect.keepsValue],
    [effect.READS_FILES, effect.mayRead],
  ],
}
