import { RISK_CLASSES, type RiskClass } from '../../src/domain/risk.ts'
import { MAX_DEPTH, MAX_HASHED_BYTES, MAX_TEXT_BYTES, MAX_WORK } from '../../src/workers/classifier/limits.ts'
import { RULES } from '../../src/workers/classifier/rules/index.ts'
import type { Example, Rule } from '../../src/workers/classifier/rules/rule.ts'
import { TOKEN } from '../../src/domain/secret-shapes.ts'

const MB = 1024 * 1024
const LONGEST_EXAMPLE = 120

const MEANINGS: Record<RiskClass, string> = {
  delete: 'Removing any file or directory, wherever it is.',
  discard: 'Losing uncommitted or unmerged work.',
  credentials: 'Reading, writing, printing or sending a secret.',
  'remote-exec': 'Running what a URL returns.',
  system: 'Changing the machine, or acting as another user.',
  batch: 'Destruction that is massive or cannot be undone.',
  self: 'Changing DSH, its plugins or its approvals.',
  opaque: 'What would run cannot be read from the text.',
}

const INTRODUCTION = `# Hard-risk rules

<!-- Written by \`npm run docs\` from src/workers/classifier/rules. Edit those, not this page. -->

A call that breaks one of these rules goes to you, never to a model or to memory. A call that breaks none is *clear*,
which does not mean safe: it goes on [down the chain](how-it-decides.md). To try one without running it:

\`\`\`sh
dsh-review-hub check 'cd web && git reset --hard'
dsh-review-hub check --tool pwsh 'ri dist -r'
dsh-review-hub check --path ~/.zshrc
\`\`\`

| class | covers | rules |
|---|---|---|
${RISK_CLASSES.map((name) => `| [${name}](#${name}) | ${MEANINGS[name]} | ${rulesOf(name).length} |`).join('\n')}

## How a call is read

- One risky part makes the whole call risky, and every branch counts as taken.
- Bash, PowerShell and cmd are read through chains, loops, functions, substitutions, variables set in the same call,
  \`cd\`, and wrappers such as \`env\`, \`xargs\`, \`find -exec\`, \`sh -c\`, \`ssh\`, \`docker exec\` and \`npx\`.
- In Python, JavaScript, Ruby, Perl, PHP and SQL, the calls and statements count. A spawned command is judged like any other.
  R, Lua, Julia, Elixir, Groovy, Tcl and AppleScript are read for their usual ways to delete, spawn and open files only.
- Text that is only searched, printed, committed or written to a file is data, unless the same call runs that file.
- Help and real dry runs are clear.
- \`write\` and \`edit\` are judged by their target. Paths are followed through \`~\`, \`..\`, wildcards and symlinks.
- For a tool of unknown shape, each string argument is judged as a command and as a path that is written.

## Limits

- A command over ${MAX_TEXT_BYTES / 1024} KB, nesting deeper than ${MAX_DEPTH}, or loops and variables that expand to more than ${MAX_WORK / MB} MB make a call \`opaque\`.
- A local script over ${MAX_TEXT_BYTES / 1024} KB is hashed and not read. Past ${MAX_HASHED_BYTES / MB} MB, its size and times stand in for the hash.
- A script's imports are not followed. In a monorepo, the packages that npm, pnpm, Yarn or Bun select are read, but not
  those that a task runner such as Turborepo or Nx starts.
- A script that the call changes without naming it, as \`git pull\` or \`git apply\` may, is judged as it was before.
- A program that no rule names is clear, unless it is given a secret store or a path in the DSH home.
- A variable from outside the call is unknown. As a program it is \`opaque\`; as an argument it breaks no rule by itself.
- Inline code is followed through names and strings, not run. Code that builds a function's name at run time can hide a call.

## Adding a rule

A rule is one entry in a file under \`src/workers/classifier/rules\`, and its examples run as tests. Its commands are
patterns: the program, then operands in order, then options in any order. \`a|b\` is either, \`*\` is a wildcard, \`...\`
skips operands, and \`!\` marks what must be absent. A pattern marked † has a further condition in code. A program that
starts other commands or touches files is one entry under \`src/workers/classifier/programs\`.`

function rulesOf(name: RiskClass): Rule[] {
  return RULES.filter((rule) => rule.class === name)
}

function exampleLine(example: Example): string {
  const { tool, args } = typeof example === 'string' ? { tool: 'bash', args: { command: example } } : example
  const given = args.command ?? args.file_path
  const text = (typeof given === 'string' ? given : JSON.stringify(args)).replace(TOKEN, '<a token>')
  return `${tool}: ${text.length > LONGEST_EXAMPLE ? `${text.slice(0, LONGEST_EXAMPLE / 2)}…` : text}`
}

const block = (lines: string[]): string => ['```text', ...lines, '```'].join('\n')

function section({ id, en, matches, passes, commands = [] }: Rule): string[] {
  const examples = [
    ...matches.map((example) => `risk   ${exampleLine(example)}`),
    ...passes.map((example) => `clear  ${exampleLine(example)}`),
  ]
  const patterns = commands.map((item) => (typeof item === 'string' ? item : `${item[0]} †`).replace(/\|\s+/g, '|'))
  return [
    `### ${id}`,
    en,
    ...(examples.length > 0 ? [block(examples)] : []),
    ...(patterns.length > 0 ? ['<details><summary>Commands</summary>', block(patterns), '</details>'] : []),
  ]
}

export function rulesPage(): string {
  const classes = RISK_CLASSES.flatMap((name) => [`## ${name}`, ...rulesOf(name).flatMap(section)])
  return `${[INTRODUCTION, ...classes].join('\n\n')}\n`
}
