export const TIERS = ['ai', 'memory', 'human'] as const
export type Tier = (typeof TIERS)[number]

const BASH_TOOLS: readonly string[] = ['bash', 'win_bash', 'ops_bash']
export const POWERSHELL_TOOLS: readonly string[] = ['pwsh', 'powershell']
export const SHELL_TOOLS: readonly string[] = [...BASH_TOOLS, ...POWERSHELL_TOOLS]
export const FILE_TOOLS: readonly string[] = ['write', 'edit', 'str_replace_editor']
export const READ_ONLY_TOOLS: readonly string[] = [
  'read',
  'grep',
  'glob',
  'ops_read_files',
  'ops_grep',
  'ops_glob',
  'ops_inspect_local_file',
  'ops_status',
  'job_output',
  'job_list',
]

/** The host asks about these only to widen the sandbox, so any other ask about them was raised on purpose. */
export const ESCALATING_TOOLS: readonly string[] = ['bash', 'pwsh', 'write', 'edit']

export function tierOf(tool: string, lists: { aiTools: string[]; aiToolsDeny: string[] }): Tier {
  if (FILE_TOOLS.includes(tool) || tool === 'run_code') return 'memory'
  if (lists.aiToolsDeny.includes(tool)) return 'human'
  return SHELL_TOOLS.includes(tool) || READ_ONLY_TOOLS.includes(tool) || lists.aiTools.includes(tool) ? 'ai' : 'human'
}

/** Whether the shape of the tool's arguments is known. */
export function isKnownTool(tool: string): boolean {
  return tierOf(tool, { aiTools: [], aiToolsDeny: [] }) !== 'human'
}
