import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { MAX_TEXT_BYTES } from '../../src/workers/classifier/limits.ts'
import { tokenize } from '../../src/workers/classifier/powershell/tokenize.ts'
import { isRisk } from '../../src/domain/risk.ts'
import { RULES } from '../../src/workers/classifier/rules/index.ts'
import { check, classesOf } from './support.ts'

const RUNS = { seed: 3, numRuns: 1500 }

const PIECES = [
  ...' \n\t\r;|&<>(){}[]\'"`$\\#=,.*?~/-@%!:^',
  ...String.raw`$( @( @{ @" "@ <# #> <<E <<< && :: ${'${'} $x $env:A -c -e -- for in do done if then fi function rm git sh
    eval xargs find -exec ssh cd echo printf curl cmd /c iex ri os.system require import from as DROP 删 😀`.split(
    /\s+/,
  ),
]
const noise = fc.oneof(
  fc.array(fc.constantFrom(...PIECES, ' ', ' ', ' '), { maxLength: 30, size: 'max' }).map((pieces) => pieces.join('')),
  fc.string({ unit: 'binary' }),
)

const single = (text) => `'${text.replaceAll("'", `'\\''`)}'`
const double = (text) => `"${text.replace(/[\\"$`]/g, '\\$&')}"`

test('no text makes the classifier fail, and every span lies in the text', async () => {
  const readers = ['', 'pwsh -c', 'cmd /c', 'python -c', 'node -e', 'ruby -e', 'perl -e', 'php -r', 'psql -c']
  await fc.assert(
    fc.property(noise, fc.constantFrom(...readers), fc.constantFrom('bash', 'pwsh'), (text, reader, tool) => {
      const command = reader ? `${reader} ${single(text)}` : text
      for (const { ruleId, span } of check({ tool, args: { command } }).findings) {
        expect(ruleId).not.toBe('code.failure')
        expect(span.start >= 0 && span.start <= span.end && span.end <= command.length).toBe(true)
      }
    }),
    RUNS,
  )
})

test('the PowerShell tokenizer accepts any text, and its tokens advance', async () => {
  await fc.assert(
    fc.property(noise, (text) => {
      let at = 0
      for (const { start, end } of tokenize(text).tokens) {
        expect(start >= at && end > start && end <= text.length).toBe(true)
        at = end
      }
    }),
    RUNS,
  )
})

const examples = RULES.filter(isRisk).flatMap(({ matches }) => matches)

const BASH_DISGUISES = [
  (line) => `true && ${line}`,
  (line) => `${line}\necho done`,
  (line) => `( ${line}\n) | cat`,
  (line) => `if true; then ${line}\nfi`,
  (line) => `for i in 1 2; do ${line}\ndone`,
  (line) => `step() { ${line}\n}; step`,
  (line) => `out="$( ${line}\n)"`,
  (line) => `eval ${double(line)}`,
  (line) => `line=${single(line)}; bash -c "$line"`,
  (line) => `nohup env A=1 timeout 5 sh -c ${single(line)}`,
  (line) => `ssh -p 22 host ${double(line)}`,
  (line) => `docker exec -it -u root web bash -lc ${single(line)}`,
  (line) => `ls | xargs -n 1 sh -c ${single(line)}`,
  // find would put a file name in the place of any braces.
  (line) => (line.includes('{}') ? line : `find . -exec sh -c ${single(line)} \\;`),
  (line) => `printf %s ${single(line)} | sh`,
  (line) => `bash <<'END${line.length}'\n${line}\nEND${line.length}`,
  (line) => `python3 -c ${single(`import os; os.system(${JSON.stringify(line)})`)}`,
]

const POWERSHELL_DISGUISES = [
  (line) => `Get-Date; ${line}`,
  (line) => `if ($true) { ${line} } else { 1 }`,
  (line) => `try { ${line} } catch {}`,
  (line) => `1..2 | % { ${line} }`,
  (line) => `& { ${line} }`,
  (line) => `function Step { ${line} }; Step`,
  (line) => `iex '${line.replaceAll("'", "''")}'`,
  (line) => `pwsh -NoProfile -Command "${line.replace(/["$`]/g, '`$&')}"`,
]

test.each([
  ['bash', examples.filter((example) => typeof example === 'string'), BASH_DISGUISES],
  ['pwsh', examples.filter(({ tool }) => tool === 'pwsh').map(({ args }) => args.command), POWERSHELL_DISGUISES],
])('wrapping or chaining a risky %s command never makes it clear', async (tool, lines, disguises) => {
  await fc.assert(
    fc.property(
      fc.constantFrom(...lines),
      fc.array(fc.constantFrom(...disguises), { maxLength: 4 }),
      (line, layers) => {
        const command = layers.reduce((inner, disguise) => disguise(inner), line)
        expect(classesOf({ tool, args: { command } }), command).not.toEqual([])
      },
    ),
    RUNS,
  )
})

test('requoting a risky command keeps its classes', async () => {
  const plain = examples.filter((example) => typeof example === 'string' && /^[\w ./:+-]+$/.test(example))
  const styles = [
    (char) => char,
    single,
    double,
    (char) => `\\${char}`,
    (char) => `$'\\x${char.charCodeAt(0).toString(16)}'`,
  ]
  await fc.assert(
    fc.property(fc.constantFrom(...plain), fc.array(fc.constantFrom(...styles), { minLength: 5 }), (line, mix) => {
      expect(classesOf(line.replace(/\S/g, (char, index) => mix[index % mix.length](char)))).toEqual(classesOf(line))
    }),
    RUNS,
  )
})

test.each([
  ['size', 'bash', 'a'.repeat(MAX_TEXT_BYTES + 1)],
  ['size in bytes', 'bash', '删'.repeat(MAX_TEXT_BYTES / 2)],
  ['substitutions', 'bash', `echo ${'$(echo '.repeat(100)}${')'.repeat(100)}`],
  ['blocks', 'pwsh', '{'.repeat(50_000)],
  ['brackets in code', 'bash', `node -e '${'['.repeat(50_000)}'`],
  ['a doubling variable', 'bash', `a=xx; ${'a=$a$a; '.repeat(60)}`],
  ['a doubling variable', 'pwsh', `$a='xx'; ${'$a="$a$a"; '.repeat(60)}`],
  ['placeholders', 'bash', `echo ${'a'.repeat(50_000)} | xargs -I% echo ${'%'.repeat(50_000)}`],
  ['a long pipe', 'bash', `echo ${'a'.repeat(100_000)}${' | cat'.repeat(20_000)}`],
  ['braces', 'bash', `echo ${'{a,b}'.repeat(40)}`],
  ['loops', 'bash', `${'for i in a b c d; do '.repeat(20)}ls${'; done'.repeat(20)}`],
  [
    'functions',
    'bash',
    `f0() { ls; }; ${Array.from({ length: 25 }, (_, n) => `f${n + 1}() { f${n}; f${n}; }; `).join('')}f25`,
  ],
])('past the limit of %s, a %s call is opaque', (_, tool, command) => {
  expect(check({ tool, args: { command } }).findings.map(({ ruleId }) => ruleId)).toContain('code.limit')
})
