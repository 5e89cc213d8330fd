import { execFileSync } from 'node:child_process'

/** Thirty distinct lines. `edits` gives other texts for some line numbers, and null removes a line. */
export const numberedFile = (edits = {}, count = 30) =>
  Array.from({ length: count }, (_, n) => (n + 1 in edits ? edits[n + 1] : `line ${n + 1}`))
    .flatMap((line) => (line === null ? [] : `${line}\n`))
    .join('')

export const changedLinesOf = ({ lines }) =>
  lines.flatMap(({ kind, text }) => (kind === 'context' ? [] : `${kind === 'add' ? '+' : '-'}${text}`))

/** For each file's name, the changed lines of each of its hunks. */
export const changesIn = ({ files }) =>
  Object.fromEntries(files.map(({ name, hunks }) => [name, hunks.map(changedLinesOf)]))

/** Ways to edit one file, for the agent and for the person. */
export function editorOf(agent, name) {
  const replaced = (from, to) => agent.get(name).replace(`${from}\n`, to === null ? '' : `${to}\n`)
  return {
    agent: (from, to, facts) => agent.write(name, replaced(from, to), facts),
    person: (from, to) => agent.put(name, replaced(from, to)),
  }
}

export const gitApply = (cwd, patch, ...options) =>
  execFileSync('git', ['apply', ...options], { cwd, input: patch, stdio: 'pipe' })
