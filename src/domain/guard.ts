import type { Finding } from './risk.ts'
import type { Settings } from './settings/schema.ts'

/** Whether the workspace guard, at this level, asks about a finding. */
export function guardsAgainst(level: Settings['guard'], finding: Finding): boolean {
  switch (level) {
    case 'off':
      return false
    case 'self':
      return finding.class === 'self'
    case 'irreversible':
      return finding.class !== 'opaque' && !finding.namedFilesOnly
    case 'all':
      return true
  }
}
