import { FINDING_CLASSES, type FindingClass } from '../../src/domain/risk.ts'
import {
  MAX_DEPTH,
  MAX_HASHED_BYTES,
  MAX_PATHS,
  MAX_TEXT_BYTES,
  MAX_WALKED_ENTRIES,
  MAX_WORK,
} from '../../src/workers/classifier/limits.ts'
import { RULES } from '../../src/workers/classifier/rules/index.ts'
import type { Rule } from '../../src/workers/classifier/rules/rule.ts'
import { TOKEN } from '../../src/domain/secret-shapes.ts'
import { tableOf } from './markdown.ts'

const MB = 1024 * 1024
const LONGEST_EXAMPLE = 60

const MEANINGS: Record<FindingClass, string> = {
  delete: 'Removing any file or directory, wherever it is.',
  discard: 'Losing uncommitted or unmerged work.',
  credentials: 'Reading, writing, printing or sending a secret.',
  'remote-exec': 'Running what a URL returns.',
  system: 'Changing the machine, or acting as another user.',
  batch: 'Destruction that is massive or cannot be undone.',
  self: 'Changing DSH, its plugins, its approvals or a project’s rules.',
  opaque: 'What would run cannot be read from the text.',
  outward: 'Changing another system, or sending data to one. It is no hard risk.',
}

const CLASS_ROWS = FINDING_CLASSES.map((name) => [`\`${name}\``, MEANINGS[name]])

const INTRODUCTION = `# Risks

<!-- Written by \`npm run docs\` from dev/docs/risks.ts and src/workers/classifier/rules. Edit those, not this page. -->

The classifier reads each call before it runs. Every class of finding but \`outward\` is a hard risk: a request for a wider sandbox that has one
goes to you, and [the guard](how-it-decides.md#the-workspace-guard) says what becomes of other calls. A call with no finding is *clear*, which does not
mean safe. [\`check\`](cli-and-http.md#command-line) tries one without running it.

${tableOf(['class', 'covers'], CLASS_ROWS)}

## How a call is read

- One risky part makes the whole call risky, and every branch counts as taken.
- Bash, PowerShell and cmd are read through chains, loops, functions, substitutions, variables set in the same call,
  \`cd\`, and wrappers such as \`env\`, \`xargs\`, \`find -exec\`, \`sh -c\`, \`ssh\`, \`docker exec\` and \`npx\`.
- The arguments of a program that we do not know are searched for one that we do: after \`--\`, after a subcommand such as
  \`run\` or \`exec\`, or straight after its options. So \`rtk git reset --hard\` is a risk. A mention, as in
  \`newtool explain git reset --hard\`, and a subcommand that shares a program's name, as in \`ollama rm llama3\`, are not.
- PowerShell text that escapes a quote with a backslash is judged both as PowerShell reads it and as it was meant.
- In Python, JavaScript, Ruby, Perl, PHP and SQL, the calls and statements count. A spawned command is judged like any other.
  R, Lua, Julia, Elixir, Groovy, Tcl, Expect, Emacs Lisp and AppleScript are read for their usual ways to delete, spawn and open files only.
- Text that is only searched, printed, committed or written to a file is data, unless the same call runs that file.
- Help and real dry runs are clear.
- File tools are judged by their targets, and a patch by every path that it names. A patch's move is not a deletion.
- Paths are followed through \`~\`, \`..\`, wildcards and symlinks. The real file behind a linked home folder or a linked
  dotfile counts as that dotfile.
- For an MCP tool, or any other that we do not know, an argument counts only if it is plainly a command, SQL, a path or an
  address, by its name or its form. The tool's name says what is done to a path.

## What is outward

An outward call costs a review and not a question, so the rules would rather suspect too much than too little.

- **Fetching** is not outward, nor is a request to this machine. A GET is, if its query is put together at run time or its path
  ends in a verb such as \`redo\`.
- **A secret** is followed through pipes, arguments, copies and archives. A variable belongs to a host that has a word of its
  name, as \`SENTRY_TOKEN\` does to \`sentry.example\`. In a header it is sent to a stranger only if it is a well-known service's;
  with any other the request is reviewed.
- **A database** is local if the command, its variables or the project's \`.env\` name only this machine or a file. A client
  without an address is local. A migration without one is not.
- **Code** is outward if it makes such a request, or calls a changing method of a service's library that it imports. Code that
  has no reader here is searched for the names of such services and verbs: Django, Rake, Artisan, Invoke, Composer and Task
  tasks, notebooks, and what \`go run\`, \`cargo run\` or \`dotnet run\` starts. A task that cannot be found is outward, unless it has an
  everyday name such as \`test\`.
- **Any other command** is outward if it is named like \`deploy\` or \`send\`, or is pointed at an environment such as production, at a
  \`.env.*\` that is not local, or at a remote address.
- **\`--force-with-lease\`** is \`batch\` only if it may reach the remote's default branch, or one named \`main\`, \`master\`, \`trunk\`,
  \`develop\`, \`development\` or \`default\`.

## What a call changes

The guard lets a deletion or a discard run if all its targets are known and can be [brought back](undo.md). Wildcards and
\`find -name\` are expanded against the disk. What the call itself made with \`mktemp\` or the like is nothing to lose.

| targets are | for |
|---|---|
| known | \`rm -rf dist\`, \`rm *.log\`, \`find . -name '*.pyc' -delete\`, \`git checkout -- .\`, \`git clean -fd\` |
| known | [refs and staged contents](undo.md#git): \`git reset --hard HEAD~3\`, \`git branch -D wip\`, \`git stash drop\` |
| not known | a path from a variable of the environment or from another program's output; a path after a \`cd\` that may not run, or to a folder that is not there; a path onto which the call has moved, linked or mounted something |
| not known | another machine, a container, or a command behind a runner that we do not know |
| not known | what an undo does not put back: \`git branch -Dr\`, \`git worktree add -B\`, a reset with \`--recurse-submodules\` |
| not known | more than ${MAX_PATHS.toLocaleString('en')} matches, or a search through more than ${MAX_WALKED_ENTRIES.toLocaleString('en')} entries |

After a step that may change the ignore rules or the branch, such as \`git stash\` or a write to a \`.gitignore\`, \`git clean\`
may delete any ignored file. \`git stash --all\`, \`git sparse-checkout\`, \`git worktree remove\` and \`git submodule deinit\` put
the ignored files in their way at stake.

A shell goes on after a failed \`cd\` or \`mktemp\`, so both outcomes count. A deletion has no known targets if the failure would
make it name something that exists, and an overwrite counts for both paths. \`&&\`, \`|| exit\`, \`set -e\` or a test of the value
rules the failure out. An assignment to one of PowerShell's read-only variables, such as \`$home\`, leaves the old value.

Overwriting breaks no rule. Each path that a call is seen to change is listed with an action, which decides whether it has
to be [saved first](undo.md).

| action | for | can lose contents |
|---|---|---|
| \`attributes\` | \`chmod\`, \`chown\` | no |
| \`write\` | \`>>\`, \`touch\`, \`mkdir\`, \`cp -n\`, and a write behind a test for absence: \`test -f .env \\|\\| cp a .env\` | no |
| \`fill\` | the folder that \`cp -r\`, \`rsync\`, \`tar x\` or \`unzip\` puts files into | no |
| \`edit\` | \`sed -i\`, a patch, an editor, a formatter's named files, SQL that may change a SQLite or DuckDB file | yes |
| \`overwrite\` | \`>\`, \`tee\`, \`--output\`, a copy or a move onto a file, each file that a copied folder or an archive replaces | yes |
| \`delete\` | \`rm\`, the source of a move, the file that \`gzip\` packs | yes |

An edit of a search's results, as in \`grep -rl old . | xargs sed -i …\`, counts for the files in the searched folder that
hold the pattern's literal text, or for all of them if it has none. Where there are too many paths to list, their folder
stands for them.

## Limits

- A command over ${MAX_TEXT_BYTES / 1024} KB, nesting deeper than ${MAX_DEPTH}, or loops and variables that expand to more than ${MAX_WORK / MB} MB make a call \`opaque\`.
- A script, a \`package.json\`, a Makefile or a patch over ${MAX_TEXT_BYTES / 1024} KB is hashed and not read, which makes the call \`opaque\`.
  The rest of the call is still read. A binary is only hashed. Past ${MAX_HASHED_BYTES / MB} MB, its size and times stand in for the hash.
- A script's imports are not followed. In a monorepo, the packages that npm, pnpm, Yarn or Bun select are read, but not
  those that a task runner such as Turborepo or Nx starts.
- Make and just recipes count as package scripts do. A variable that nothing in the call or the file sets is looked for in
  the host's environment, and not in a shell's start-up files. A Taskfile is only hashed and shown to the reviewer.
- An ignored file that \`git pull\` replaces, because commits that have not been fetched yet track it, is not seen to be.
- An archive that the same call downloads, and a folder that it makes, are taken to replace nothing. Any other archive that
  cannot be listed, such as one packed with xz, and a folder on another machine, are taken to replace any file.
- A write into a folder that is not known counts for every left-out file of that name in the workspace. One whose name is
  not known either counts for none.
- In inline code, a write after a negated test that the file exists is taken to create it, wherever it stands.
- A script that runs after \`git pull\`, a merge, a rebase or a patch that may change it is \`opaque\`. After a switch of
  branch a script is too, but a package script or a Makefile is judged as it was before.
- A table that is emptied row by row in a loop, or through a filter that every row passes, is not seen to be.
- Links in the home folder are looked for at most once a second.
- A program that no rule names is clear, unless it is given a secret store, a path in the DSH home, the project's rules
  file, an option that says it empties a folder, or a command that is a risk.
- A variable from outside the call is unknown. As a program it is \`opaque\`; as an argument it breaks no rule by itself.
- Inline code is followed through names and strings, not run. Code that builds a function's name at run time can hide a call.

## The rules

A finding has one of these ids. [The source](../src/workers/classifier/rules) has each rule's patterns, with examples that must and must not match.`

/** The first example that is a short command and holds no token. */
function exampleOf({ matches }: Rule): string {
  const example = matches.find(
    (each) =>
      typeof each === 'string' && each.length <= LONGEST_EXAMPLE && each.search(TOKEN) < 0 && !/[`\n]/.test(each),
  )
  return typeof example === 'string' ? `\`${example.replaceAll('|', '\\|')}\`` : ''
}

export function risksPage(): string {
  const rules = FINDING_CLASSES.flatMap((name) => RULES.filter((rule) => rule.class === name))
  const rows = rules.map((rule) => [`\`${rule.id}\``, rule.class, rule.en, exampleOf(rule)])
  return `${INTRODUCTION}\n\n${tableOf(['id', 'class', 'message', 'example'], rows)}\n`
}
