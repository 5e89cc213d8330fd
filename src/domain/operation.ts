import { patchedPaths } from './patch.ts'
import type { Span } from './risk.ts'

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
  | { kind: 'shell'; field: string; language: 'bash' | 'powershell'; workdirField: string; unknownDirectory?: true }
  | { kind: 'code'; field: string; language: 'javascript' | 'python' }
  /** `files` is empty when the arguments name none, and `edit` is absent when they do not have the tool's shape. */
  | { kind: 'file-change'; field: string; files: FileChange[]; edit?: FileEdit }
  /** `pathFields` are the arguments that may name a place, as opposed to text to look for. */
  | { kind: 'read'; access: 'read' | 'search' | 'list'; pathFields: string[] }
  /** It manages the host's own plugins. */
  | { kind: 'host-admin'; field: string; onlyLists: boolean }
  | { kind: 'other' }

/**
 * Who made the host ask. In an `escalation` the call wants a wider sandbox, and `tool` is any other question that a tool
 * raises while it runs. `other` is another plugin, and `nobody` is for a call that the host would run unasked.
 */
export type Asker = 'escalation' | 'tool' | 'guard' | 'other' | 'nobody'

interface Tool {
  kind: Operation['kind']
  /** On every host that has the tool, it asks before it runs in a wider sandbox. */
  escalates?: true
  describe(args: Args): Operation
}

/** Arguments that explain a call or ask for a wider sandbox. They mean the same for every tool. */
export const ESCALATION_FIELDS = ['justification', 'sandbox_permissions']
/** Arguments of a known tool that reword or time a call without changing what it does. */
export const INCIDENTAL_FIELDS = [...ESCALATION_FIELDS, 'description', 'timeout', 'timeoutMs', 'graceMs']
/** Arguments of a reading tool that only choose which part is returned. */
export const PAGING_FIELDS = ['limit', 'offset', 'page', 'size', 'count', 'max_results', 'since', 'until', 'recent']
const SEARCH_TERM_FIELDS = ['pattern', 'query', 'regex', 'exclude']

type ShellOperation = Extract<Operation, { kind: 'shell' }>

function shell(language: ShellOperation['language'], differences?: Partial<ShellOperation>): Tool {
  const operation: ShellOperation = {
    kind: 'shell',
    field: 'command',
    language,
    workdirField: 'workdir',
    ...differences,
  }
  return { kind: 'shell', describe: () => operation }
}

function reader(access: 'read' | 'search' | 'list'): Tool {
  // A glob's pattern is itself a place.
  const ignored = access === 'list' ? INCIDENTAL_FIELDS : [...INCIDENTAL_FIELDS, ...SEARCH_TERM_FIELDS]
  const pathFieldsOf = (args: Args): string[] => Object.keys(args).filter((field) => !ignored.includes(field))
  return { kind: 'read', describe: (args) => ({ kind: 'read', access, pathFields: pathFieldsOf(args) }) }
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

function describePluginAction({ action }: Args): Operation {
  return { kind: 'host-admin', field: 'action', onlyLists: typeof action === 'string' && /^list(?:_|$)/.test(action) }
}

const TOOLS = new Map<string, Tool>(
  Object.entries({
    bash: { ...shell('bash'), escalates: true },
    win_bash: shell('bash'),
    ops_bash: shell('bash'),
    pwsh: { ...shell('powershell'), escalates: true },
    powershell: shell('powershell'),
    // It types into a shell that stays open, and that may be in any directory by now.
    terminal_send: shell('bash', { field: 'text', unknownDirectory: true }),
    run_code: { kind: 'code', describe: describeCode },
    write: {
      kind: 'file-change',
      escalates: true,
      describe: (args) => changeOneFile(args, 'replace', contents(args.content)),
    },
    edit: {
      escalates: true,
      kind: 'file-change',
      describe: (args) => changeOneFile(args, 'edit', replacement(args.old_string, args.new_string, args.replace_all)),
    },
    str_replace_editor: { kind: 'file-change', describe: describeEditorCall },
    apply_patch: { kind: 'file-change', escalates: true, describe: describePatch },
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
    plugin_manager: { kind: 'host-admin', describe: describePluginAction },
  } satisfies Record<string, Tool>),
)

/** Says what a call is. A tool that is not in the table is `other`. */
export function operationOf(toolName: string, args: Args = {}): Operation {
  return TOOLS.get(toolName)?.describe(args) ?? { kind: 'other' }
}

/** The kind of operation that a tool is for, where its arguments are not at hand. */
export function toolKindOf(toolName: string): Operation['kind'] {
  return TOOLS.get(toolName)?.kind ?? 'other'
}

const SANDBOX_MODES_NARROWEST_FIRST = ['read-only', 'workspace-write', 'danger-full-access']

/** The sandbox mode that a call's arguments ask for, if they name one. */
export function requestedModeOf(args: Args = {}): string | undefined {
  return SANDBOX_MODES_NARROWEST_FIRST.find((mode) => mode === args.sandbox_permissions)
}

/** Whether the host is sure to ask about this call. Newer hosts run it unasked if the mode is no wider than the current one. */
export function willEscalate(toolName: string, args: Args, currentMode: string | undefined): boolean {
  const current = SANDBOX_MODES_NARROWEST_FIRST.indexOf(currentMode ?? '')
  const requested = SANDBOX_MODES_NARROWEST_FIRST.indexOf(requestedModeOf(args) ?? '')
  return TOOLS.get(toolName)?.escalates === true && current >= 0 && requested > current
}

/** A call that runs `command` in this platform's shell, for trying a command without an agent. */
export function shellCall(command: string, platform: string): { tool: string; args: Args } {
  return { tool: platform === 'win32' ? 'pwsh' : 'bash', args: { command } }
}

/** A call that reads `path`, for trying a path without an agent. */
export function readCall(path: string): { tool: string; args: Args } {
  return { tool: 'read', args: { file_path: path } }
}

/** A call that writes `path`, for trying a path without an agent. */
export function writeCall(path: string): { tool: string; args: Args } {
  return { tool: 'write', args: { file_path: path, content: '' } }
}
