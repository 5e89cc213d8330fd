import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { defineTool } from '@deepseek-ai/dsh-tools'

// The tools of the double, in the real tool pipeline. Only `apply_patch` does anything, and no command is ever run.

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

/** Gives the list to which each call is added once it has run. */
export function registerTools(ctx, modeOf) {
  const ran = []

  /** A mode that is no wider than the session's own is granted without a question. */
  async function escalate({ agent, callId, name, signal }, mode, justification) {
    if (MODES.indexOf(mode) <= MODES.indexOf(modeOf(agent.session))) return
    const reason = `escalate sandbox to ${mode}: ${justification}`
    const outcome = await ctx.approval.request({ agent, toolName: name, callId, reason, signal })
    if (outcome !== 'allowed-once') throw new Error(`the escalation was ${outcome}`)
  }

  const ifAskedFor = (args, exec) => escalate(exec, args.sandbox_permissions, args.justification)
  const always = (args, exec) => escalate(exec, 'danger-full-access', `plugin_manager ${JSON.stringify(args)}.`)

  function register(name, fields, widen = ifAskedFor, run = () => undefined) {
    const tool = defineTool({
      name,
      description: name,
      parameters: Object.fromEntries(fields.map((field) => [field, { type: 'string' }])),
      output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
      async execute(args, exec) {
        await widen(args, exec)
        run(args, exec)
        ran.push({ name, ...args })
        return 'done'
      },
    })
    ctx.tools.register(tool)
  }

  register('bash', ['command', ...ESCALATION])
  register('read', ['file_path'])
  register('grep', ['pattern', 'path'])
  register('glob', ['pattern', 'path'])
  register('plugin_manager', ['action', 'target'], always)
  register('apply_patch', ['input', ...ESCALATION], ifAskedFor, ({ input }, { agent }) =>
    applyPatch(ctx.workingDirectory.get(agent.session), input),
  )
  return ran
}

/** The host's Auto review, when its model has denied the call: it asks the person instead of refusing. */
export function denyAsAutoReview(ctx) {
  ctx.on('tools/pre-execute', ({ name }) => ({
    kind: 'ask',
    reason: `Auto review denied tool "${name}": private data`,
  }))
}
