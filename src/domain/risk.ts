import type { Localized } from './language.ts'

export const RISK_CLASSES = [
  'delete',
  'discard',
  'credentials',
  'remote-exec',
  'system',
  'batch',
  'self',
  'opaque',
] as const
export type RiskClass = (typeof RISK_CLASSES)[number]

/** UTF-16 offsets; `end` is exclusive. */
export interface Span {
  start: number
  end: number
}

export interface Finding {
  ruleId: string
  class: RiskClass
  message: Localized
  /** The top-level argument that `span` points into, such as `command` or `file_path`. */
  field: string
  span: Span
  /** The local script that holds the cause. `span` then marks where the command names that script. */
  script?: string
  /** A deletion of named files only: no recursion, no glob, no unknown path. */
  namedFilesOnly?: true
}

/** The user's own always-ask rules. */
export interface AskRules {
  /** Command prefixes, matched word by word against every command that a call runs. */
  commands: string[]
  /** Globs, matched against every path that a call names. */
  paths: string[]
}

export interface ClassifyRequest {
  tool: string
  args: Record<string, unknown>
  /** The session's directory, which need not exist. A `workdir` argument is resolved against it. */
  cwd: string
  home: string
  dshHome: string
  askRules?: AskRules
}

/** A local script that a call runs. `digest` is a SHA-256 of its contents, or `missing`. */
export interface ScriptDigest {
  path: string
  digest: string
}

export interface Classification {
  /** Most serious first. */
  findings: Finding[]
  scripts: ScriptDigest[]
  /** Where the call runs, with `workdir` and symlinks resolved. */
  cwd: string
  /** The target of a write or an edit, with symlinks resolved. */
  realPath?: string
  /** The first of the user's `askRules` that matches, as they wrote it. */
  askRule?: string
}

/** A script's deletions and unreadable parts can be learned, since any change to it changes the call's identity. */
export function isHardRisk(finding: Pick<Finding, 'class' | 'script'>): boolean {
  return finding.script === undefined || (finding.class !== 'delete' && finding.class !== 'opaque')
}
