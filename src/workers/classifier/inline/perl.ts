import type { Dialect, Effect } from './dialect.ts'
import * as effect from './effects.ts'

/** `open(F, '>', $path)`, or with the mode in front of the path. */
const opens: Effect = (call) => {
  const [, mode = '', path = ''] =
    /^\s*([-+<>|]*)\s*(.*)/s.exec(
      call.values
        .slice(1)
        .map(({ text }) => text)
        .join(' '),
    ) ?? []
  const values = [{ text: path.replace(/\|$/, '') }]
  if (mode.includes('|') || path.endsWith('|')) return effect.shell({ ...call, values })
  if (mode.includes('>')) return (mode.includes('>>') ? effect.touches : effect.overwrites)({ ...call, values })
  return (mode.includes('+') ? effect.edits : effect.reads)({ ...call, values })
}

export const PERL: Dialect = {
  language: 'perl',
  comment: /(?<!\$)#[^\n]*/y,
  // `s/a/b/`, `tr/a/b/`, `s{a}{b}`, `m/a/` and `qr/a/`.
  inert:
    /(?:s|tr|y)([/|#!,:~@])(?:(?:(?!\1)[^\\]|\\[^])*(?:\1|$)){2}|s\{[^{}]*\}\{[^{}]*\}|(?:m|qr)([/|#!])(?:(?!\2)[^\\]|\\[^])*(?:\2|$)/y,
  quote: /(["'`])|q[qx]?([({[/|])/y,
  runs: /^(?:`|qx)/,
  placeholder: /(?<!\\)\$\w+(?:\{\w+\})?/g,
  interpolates: /["`]|q[qx]/,
  concat: '.',
  bareCalls: true,
  environment: /^\$ENV$/,
  calls: [
    [/(?:^|\.)(?:unlink|rmdir|rmtree|remove_tree)$/, effect.deletes],
    [/^(?:system|exec)$/, effect.shellOrSpawns],
    [/^eval$/, effect.evaluates],
    [/^open$/, opens],
    [/^(?:rename|move)$/, effect.moves],
    [/^copy$/, effect.copies],
    [/^getstore$/, effect.downloads],
    [/^(?:LWP\.Simple\.)?get$/, effect.requests],
    [/^(?:print|printf|say)$/, effect.prints],
    [/\.do$/, effect.queries],
    [effect.READS_FILES, effect.mayRead],
  ],
}
