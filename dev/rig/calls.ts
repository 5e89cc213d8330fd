/** A tool call of the scripted agent. */
export interface ToolCall {
  name: string
  args: Record<string, unknown>
  /** A random one by default. */
  id?: string
}

/** One reply of the agent: a call, several calls at once, or the text that ends the turn. */
export type AgentStep = ToolCall | ToolCall[] | string

type Extra = Record<string, unknown>

/** These arguments make the host ask. */
const ESCALATION = { sandbox_permissions: 'danger-full-access', justification: 'The task needs this step' }

/** Pass as `extra` for a call that stays inside the sandbox. */
export const SANDBOXED = { sandbox_permissions: undefined, justification: undefined }

export const SHELL = process.platform === 'win32' ? 'pwsh' : 'bash'

/** The command really runs once it is allowed. */
export const shell = (command: string, extra?: Extra): ToolCall => ({
  name: SHELL,
  args: { command, description: 'Run a command', ...ESCALATION, ...extra },
})

/** The host lets the agent change only files that it has read. Reading asks nobody. */
export const read = (path: string): ToolCall => ({ name: 'read', args: { file_path: path } })

export const write = (path: string, content: string, extra?: Extra): ToolCall => ({
  name: 'write',
  args: { file_path: path, content, ...ESCALATION, ...extra },
})

export const edit = (path: string, before: string, after: string, extra?: Extra): ToolCall => ({
  name: 'edit',
  args: { file_path: path, old_string: before, new_string: after, ...ESCALATION, ...extra },
})

/** Needs a session with the agent preset `ptc`. */
export const nestedInCode = ({ name, args }: ToolCall): ToolCall => ({
  name: 'run_code',
  args: { code: `return await tools.${name}(${JSON.stringify(args)})`, description: 'Call a tool from code' },
})
