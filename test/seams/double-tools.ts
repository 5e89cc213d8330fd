import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { defineTool } from '@deepseek-ai/dsh-tools'

// The tools of the double, in the real tool pipeline. `apply_patch` is on by default only after 0.2.1.
// `bash` is there to be asked about, and never runs a command.

const MODES = ['read-only', 'workspace-write', 'danger-full-access']
const ESCALATION = ['sandbox_permissions', 'justification']

/** Applies a patch whose updates have one hunk each. */
function applyPatch(cwd, patch) {
  for (const section of patch.split(/^\*\*\* (?=\w+ File: |End Patch)/m).slice(1, -1)) {
    const [header, ...lines] = section.trimEnd().split('\n')
    const [, action, name] = /^(\w+) File: (.*)$/.exec(header)
    const path = resolve(cwd, name)
    const textOf = (marks) => lines.flatMap((line) => (marks.includes(line[0]) ? `${line.slice(1)}\n` : [])).join('')
    const before = action === 'Add' ? '' : readFileSync(path, 'utf8')
    if (action !== 'Add') rmSync(path)
    if (action === 'Delete') continue
    const target = resolve(cwd, /^\*\*\* Move to: (.*)$/.exec(lines[0])?.[1] ?? name)
    mkdirSync(dirname(target), { recursive: true })
    writeFileSync(target, before.replace(textOf(' -'), textOf(' +')))
  }
}

export function registerTools(ctx, modeOf) {
  /** A mode that is no wider than the session's own is granted without a question. */
  async function escalate({ agent, callId, name, signal }, mode, justification) {
    if (MODES.indexOf(mode) <= MODES.indexOf(modeOf(agent.session))) return
    const reason = `escalate sandbox to ${mode}: ${justification}`
    const outcome = await ctx.approval.request({ agent, toolName: name, callId, reason, signal })
    if (outcome !== 'allowed-once') throw new Error(`the escalation was ${outcome}`)
  }

  function register(name, fields, run = () => undefined) {
    const tool = defineTool({
      name,
      description: name,
      parameters: Object.fromEntries(fields.map((field) => [field, { type: 'string' }])),
      output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
      async execute(args, exec) {
        await escalate(exec, args.sandbox_permissions, args.justification)
        run(args, exec)
        return 'done'
      },
    })
    ctx.tools.register(tool)
  }

  register('bash', ['command', 'workdir', ...ESCALATION])
  register('apply_patch', ['input', ...ESCALATION], ({ input }, { agent }) =>
    applyPatch(ctx.workingDirectory.get(agent.session), input),
  )
}
