import type * as Bash from 'unbash'
import { markAsWriting } from '../commands/record.ts'
import { readFile, redirectTo } from '../paths/access.ts'
import { SECRET_RULES } from '../rules/secrets.ts'
import type { Scope } from '../scope.ts'
import { DOWNLOADED, SECRET, UNKNOWN, withText, type Word } from '../word.ts'
import type { Expander } from './expand.ts'

const SOCKET = /^\/dev\/(?:tcp|udp)\//

const feedsStdin = ({ operator }: Bash.Redirection): boolean => operator.startsWith('<') && operator !== '<&'

/** Runs `body` under its redirections, and returns what is left of its output for a pipe. */
export function redirected(
  redirects: readonly Bash.Redirection[],
  scope: Scope,
  expander: Expander,
  body: (scope: Scope) => Word,
): Word {
  let { stdin } = scope
  for (const redirect of redirects) {
    // A shell that talks to a socket takes its commands from there.
    const toSocket = redirect.type === 'Redirect' && SOCKET.test(redirect.target?.value ?? '')
    if (toSocket) stdin = { text: DOWNLOADED, span: scope.span(redirect.pos, redirect.end) }
    else if (feedsStdin(redirect)) stdin = input(redirect, scope, expander)
  }

  const firstCommand = scope.scan.commands.length
  let output = body(scope.withStdin(stdin))
  for (const redirect of redirects) {
    if (redirect.type !== 'Redirect' || !redirect.target || !redirect.operator.includes('>')) continue
    const isStdout = redirect.descriptor?.type !== 'FileDescriptor' || redirect.descriptor.value === 1
    for (const file of expander.fields(redirect.target, scope.withStdin(output))) {
      if (file.text === '/dev/null' || (redirect.operator === '>&' && /^(?:\d+|-)$/.test(file.text))) continue
      redirectTo(scope, file, isStdout ? output : withText(file, UNKNOWN), redirect.operator.endsWith('>>'))
      if (/^\/dev\/(?:std|tty|fd)/.test(file.text)) continue
      markAsWriting(scope, firstCommand)
      if (isStdout) output = withText(output, '')
    }
  }
  return output
}

function input(redirect: Bash.Redirection, scope: Scope, expander: Expander): Word | undefined {
  const node = redirect.type === 'HereDoc' ? redirect.body : redirect.target
  if (!node) return undefined
  const span = scope.span(node.pos, node.end)
  if (redirect.type === 'Redirect' && node.type === 'Word') {
    const [file] = expander.fields(node, scope)
    return file && { ...readFile(scope, file), file }
  }
  const text = redirect.type === 'HereDoc' && redirect.delimiter?.quoted ? node.text : expander.text(node, scope)
  if (redirect.type === 'HereString' && text.includes(SECRET)) scope.report(SECRET_RULES.variable, span)
  return { text: redirect.operator === '<<-' ? text.replace(/^\t+/gm, '') : text, span }
}
