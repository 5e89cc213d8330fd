import type { Localized } from './language.ts'
import type { Finding } from './risk.ts'
import type { Settings } from './settings/schema.ts'

/** Every question that the guard raises begins with this. */
export const GUARD_TITLE: Localized = { en: 'Workspace guard: ', zh: '工作区防护：' }

/** Whether the workspace guard, at this level, asks about a finding. `recoverable` is said of the whole call. */
export function guardsAgainst(level: Settings['guard'], finding: Finding, recoverable: boolean): boolean {
  switch (level) {
    case 'off':
      return false
    case 'self':
      return finding.class === 'self'
    case 'damage':
      if (finding.class === 'delete' || finding.class === 'discard') return !recoverable
      return finding.class === 'self' || finding.class === 'batch'
    case 'irreversible':
      return finding.class !== 'opaque' && !finding.namedFilesOnly
    case 'all':
      return true
  }
}
