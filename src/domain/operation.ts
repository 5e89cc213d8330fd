import { patchedPaths } from './patch.ts'
import type { Span } from './risk.ts'
import type { Tier } from './row.ts'

// This is the only file that knows the names of DSH's tools and the shapes of their arguments.

type Args = Record<string, unknown>

/** A file that a file tool is about to change. */
export interface FileChange {
  /** As the call wrote it, so it may be relative. */
  path: string
  /** `replace` writes the whole file, whether or not one is there, and `edit` changes a part of it. */
  action: 'replace' | 'edit' | 'delete'
  /** The file goes on under another name, so its deletion loses nothing. */
  moved?: true
  /** Where the path stands in the operation's `field`. */
  span: Span
}

/** The text that a file tool is given, from which a diff can be shown before it runs. */
export type FileEdit =
  | { kind: 'contents'; text: string }
  | { kind: 'replacement'; oldText: string; newText: string; everywhere: boolean }
  | { kind: 'patch'; text: string }

/** What a tool call is, in our words. `field` names the argument that holds the command, the code or the paths. */
export type Operation =
  /**
   * A shell that `staysOpen` keeps its directory between calls, so it may be anywhere. A `terminal` may also be running a
   * program that reads the text.
   */
  | {
      kind: 'shell'
      field: string
      language: 'bash' | 'powershell'
      workdirField?: string
      staysOpen?: 'shell' | 'terminal'
    }
  | { kind: 'code'; field: string; language: 'javascript' | 'python' }
  /** `files` is empty when the arguments name none, and `edit` is absent when they do not have the tool's shape. */
  | { kind: 'file-change'; field: string; files: FileChange[]; edit?: FileEdit }
  /** `pathFields` are the arguments that may name a place, as opposed to text to look for. */
  | { kind: 'read'; access: 'read' | 'search' | 'list'; pathFields: string[] }
  /** It manages the host's own plugins, or runs code as one. */
  | { kind: 'host-admin'; field: string; onlyLists: boolean }
  /** One of the host's own tools that changes no existing file, such as a to-do list. Its arguments are prose, or a URL. */
  | { kind: 'bookkeeping'; urlField?: string }
  | { kind: 'other' }

/** All that follows from a tool. */
interface Tool {
  kind: Operation['kind']
  /** What may pass its questions, unless the user's lists say otherwise. Neither list moves a tool of the `memory` tier. */
  tier: Tier | ((args: Args) => Tier)
  /** What a checkpoint of its calls holds. `workspace` includes the paths that a call names. */
  saves: 'nothing' | 'paths' | 'workspace'
  /** Whether the tool asks for a wider sandbox when the call names one, or for full access with every call. */
  escalates?: 'on-request' | 'always'
  describe(args: Args, parameters?: string[]): Operation
}

/** A call, with the names of the parameters that its tool declares. Two tools can share a name and differ in these. */
export interface DeclaredCall {
  toolName: string
  args?: Args
  /** Absent where the host was not asked or did not tell. */
  parameters?: string[]
  /** What the tool says about itself. It is looked up only for a tool that is not in the table. */
  toolDescription?: string
}

/** The tool with which the agent puts questions to the user. */
export const ASK_USER_TOOL = 'ask_user_question'

/** Arguments that explain a call or ask for a wider sandbox. They mean the same for every tool. */
export const ESCALATION_FIELDS = ['justification', 'sandbox_permissions']
/** Arguments of a known tool that reword or time a call without changing what it does. */
export const INCIDENTAL_FIELDS = [...ESCALATION_FIELDS, 'description', 'timeout', 'timeoutMs', 'graceMs']
/** Arguments of a reading tool that only choose which part is returned. */
export const PAGING_FIELDS = ['limit', 'offset', 'page', 'size', 'count', 'max_results', 'since', 'until', 'recent']
const SEARCH_TERM_FIELDS = ['pattern', 'query', 'regex', 'exclude']

/** What the tools of each kind have in common. An entry may differ from this. */
const USUAL: Record<Operation['kind'], Pick<Tool, 'tier' | 'saves'>> = {
  shell: { tier: 'ai', saves: 'workspace' },
  code: { tier: 'memory', saves: 'workspace' },
  'file-change': { tier: 'memory', saves: 'paths' },
  read: { tier: 'ai', saves: 'nothing' },
  'host-admin': { tier: 'human', saves: 'nothing' },
  bookkeeping: { tier: 'human', saves: 'nothing' },
  other: { tier: 'human', saves: 'workspace' },
}

const tool = (kind: Operation['kind'], describe: Tool['describe']): Tool => ({ kind, ...USUAL[kind], describe })
const escalating = (entry: Tool): Tool => ({ ...entry, escalates: 'on-request' })

/** A tool whose operation does not depend on its arguments. */
const fixed = (operation: Operation): Tool => tool(operation.kind, () => operation)

function shell(language: 'bash' | 'powershell'): Tool {
  const fresh: Operation = { kind: 'shell', field: 'command', language, workdirField: 'workdir' }
  const open: Operation = { kind: 'shell', field: 'command', language, staysOpen: 'shell' }
  // A shell that starts anew for each call has to be told where, and one that stays open has `cd` for that.
  return tool('shell', (_args, parameters) => (parameters?.includes('workdir') === false ? open : fresh))
}

function reader(access: 'read' | 'search' | 'list'): Tool {
  // A glob's pattern is itself a place.
  const ignored = access === 'list' ? INCIDENTAL_FIELDS : [...INCIDENTAL_FIELDS, ...SEARCH_TERM_FIELDS]
  const pathFieldsOf = (args: Args): string[] => Object.keys(args).filter((field) => !ignored.includes(field))
  return tool('read', (args) => ({ kind: 'read', access, pathFields: pathFieldsOf(args) }))
}

const pathFieldOf = (args: Args): string => ('path' in args && !('file_path' in args) ? 'path' : 'file_path')

function changeOneFile(args: Args, action: FileChange['action'], edit?: FileEdit): Operation {
  const field = pathFieldOf(args)
  const path = args[field]
  const files = typeof path === 'string' ? [{ path, action, span: { start: 0, end: path.length } }] : []
  return { kind: 'file-change', field, files, edit }
}

function contents(text: unknown): FileEdit | undefined {
  return typeof text === 'string' ? { kind: 'contents', text } : undefined
}

function replacement(oldText: unknown, newText: unknown, everywhere: unknown): FileEdit | undefined {
  if (typeof oldText !== 'string' || typeof newText !== 'string') return undefined
  return { kind: 'replacement', oldText, newText, everywhere: everywhere === true }
}

const describeEdit = (args: Args): Operation =>
  changeOneFile(args, 'edit', replacement(args.old_string, args.new_string, args.replace_all))

function describeEditorCall(args: Args): Operation {
  if (args.command === 'view') return { kind: 'read', access: 'read', pathFields: [pathFieldOf(args)] }
  if (args.command === 'create') return changeOneFile(args, 'replace', contents(args.file_text))
  return changeOneFile(args, 'edit', replacement(args.old_str, args.new_str ?? '', false))
}

const PATCH_ACTIONS = { add: 'replace', update: 'edit', delete: 'delete' } as const

function describePatch({ input }: Args): Operation {
  if (typeof input !== 'string') return { kind: 'file-change', field: 'input', files: [] }
  const files = patchedPaths(input).map((file): FileChange => ({ ...file, action: PATCH_ACTIONS[file.action] }))
  return { kind: 'file-change', field: 'input', files, edit: { kind: 'patch', text: input } }
}

function describeCode({ language }: Args): Operation {
  return { kind: 'code', field: 'code', language: /^py/i.test(String(language)) ? 'python' : 'javascript' }
}

const onlyLists = ({ action }: Args): boolean => typeof action === 'string' && /^list(?:_|$)/.test(action)

const PLUGIN_MANAGER: Tool = {
  ...tool('host-admin', (args) => ({ kind: 'host-admin', field: 'action', onlyLists: onlyLists(args) })),
  tier: (args) => (onlyLists(args) ? 'ai' : 'human'),
  escalates: 'always',
}

const UNKNOWN_TOOL = fixed({ kind: 'other' })

/** Those that start agents are among them, since each call of a child agent is decided by itself. */
const BOOKKEEPING_TOOLS = [
  ...['todo_write', ASK_USER_TOOL, 'exit_plan_mode', 'skill', 'present', 'create_goal', 'get_goal', 'update_goal'],
  ...['subagent', 'subagent_fork', 'list_subagent_models', 'workflow', 'ralph', 'structured_output', 'report'],
  ...['send_message', 'list_agents', 'interrupt_agent', 'wait_agent', 'spawn_teammate', 'job_kill'],
  ...['team_task_create', 'team_task_get', 'team_task_list', 'team_task_update'],
  ...['schedule_create', 'schedule_delete', 'schedule_list', 'schedule_update'],
  ...['session_search', 'session_trace', 'session_event_read', 'session_event_search', 'session_event_trace'],
  ...['terminal_read', 'terminal_list', 'terminal_signal', 'terminal_close'],
  ...['web_search', 'list_mcp_resources', 'list_mcp_resource_templates', 'read_mcp_resource'],
  ...['cordis_inspect_list', 'cordis_inspect_query', 'cordis_inspect_self', 'cordis_stop', 'cordis_undefine'],
  ...['create_worktree', 'load_workspace_dependencies', 'plugin_market'],
]

export const TOOLS = new Map<string, Tool>(
  Object.entries({
    bash: escalating(shell('bash')),
    win_bash: shell('bash'),
    ops_bash: shell('bash'),
    pwsh: escalating(shell('powershell')),
    powershell: shell('powershell'),
    terminal_send: fixed({ kind: 'shell', field: 'text', language: 'bash', staysOpen: 'terminal' }),
    terminal_open: fixed({ kind: 'read', access: 'list', pathFields: ['cwd'] }),
    working_directory: fixed({ kind: 'read', access: 'list', pathFields: ['cd'] }),
    run_code: escalating(tool('code', describeCode)),
    write: escalating(tool('file-change', (args) => changeOneFile(args, 'replace', contents(args.content)))),
    edit: escalating(tool('file-change', describeEdit)),
    str_replace_editor: tool('file-change', describeEditorCall),
    apply_patch: escalating(tool('file-change', describePatch)),
    read: reader('read'),
    read_image: reader('read'),
    grep: reader('search'),
    glob: reader('list'),
    ops_read_files: reader('read'),
    ops_grep: reader('search'),
    ops_glob: reader('list'),
    ops_inspect_local_file: reader('read'),
    ops_status: reader('read'),
    job_output: reader('read'),
    job_list: reader('read'),
    plugin_manager: PLUGIN_MANAGER,
    cordis_define: fixed({ kind: 'host-admin', field: 'name', onlyLists: false }),
    cordis_run: fixed({ kind: 'host-admin', field: 'pluginId', onlyLists: false }),
    web_fetch: fixed({ kind: 'bookkeeping', urlField: 'url' }),
    ...Object.fromEntries(BOOKKEEPING_TOOLS.map((name) => [name, fixed({ kind: 'bookkeeping' })])),
  } satisfies Record<string, Tool>),
)

export const toolOf = (toolName: string): Tool => TOOLS.get(toolName) ?? UNKNOWN_TOOL

/** Says what a call is. A tool that is not in the table is `other`. */
export function operationOf(toolName: string, args: Args = {}, parameters?: string[]): Operation {
  return toolOf(toolName).describe(args, parameters)
}

/** The kind of operation that a tool is for, where its arguments are not at hand. */
export const toolKindOf = (toolName: string): Operation['kind'] => toolOf(toolName).kind

/** The two parts of the name that the host gives to an MCP tool. */
export function mcpNameOf(toolName: string): { server: string; tool: string } | undefined {
  const [, server, tool] = /^mcp__(.+?)__(.+)$/.exec(toolName) ?? []
  return server && tool ? { server, tool } : undefined
}

/** Whether an argument such as `description`, which only explains other calls, may be the very thing that this one writes. */
export const mayTakeProse = (kind: Operation['kind']): boolean => kind === 'other' || kind === 'bookkeeping'

const SANDBOX_MODES_NARROWEST_FIRST = ['read-only', 'workspace-write', 'danger-full-access']

/** The sandbox mode that a call asks for, if any. A tool that does not declare the argument for it ignores that argument. */
export function requestedModeOf({ toolName, args = {}, parameters }: DeclaredCall): string | undefined {
  if (toolOf(toolName).escalates === 'always') return 'danger-full-access'
  if (!parameters?.includes('sandbox_permissions')) return undefined
  return SANDBOX_MODES_NARROWEST_FIRST.find((mode) => mode === args.sandbox_permissions)
}

/** Whether a call that runs in the session's mode, or in the one that it asked for, can write only to the workspace. */
export function isConfined(currentMode: string | undefined, requestedMode?: string): boolean {
  return currentMode !== undefined && ![currentMode, requestedMode].includes('danger-full-access')
}

/** Whether the host is sure to ask about this call. It runs it unasked if the mode is the current one. */
export function willEscalate(call: DeclaredCall, currentMode: string | undefined): boolean {
  const current = SANDBOX_MODES_NARROWEST_FIRST.indexOf(currentMode ?? '')
  const requested = SANDBOX_MODES_NARROWEST_FIRST.indexOf(requestedModeOf(call) ?? '')
  return toolOf(call.toolName).escalates !== undefined && current >= 0 && requested > current
}

// These make calls without an agent: for the try box, the command line, and the examples of the rules.

export interface SampleCall {
  tool: string
  args: Args
}

export const shellCall = (command: unknown, platform = 'linux'): SampleCall => ({
  tool: platform === 'win32' ? 'pwsh' : 'bash',
  args: { command },
})
export const terminalCall = (text: string): SampleCall => ({ tool: 'terminal_send', args: { text } })
export const readCall = (path: string): SampleCall => ({ tool: 'read', args: { file_path: path } })
export const writeCall = (path: string): SampleCall => ({ tool: 'write', args: { file_path: path, content: '' } })
export const pluginCall = (action: string): SampleCall => ({ tool: 'plugin_manager', args: { action } })
export const toolCall = (tool: string, args: Args = {}): SampleCall => ({ tool, args })
