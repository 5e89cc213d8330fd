import { join } from 'node:path'
import { architecturePage } from './architecture.ts'
import { howItDecidesPage } from './how-it-decides.ts'
import { rulesPage } from './rules.ts'
import { settingsPage } from './settings.ts'

const GENERATORS: Record<string, (path: string) => string> = {
  'architecture.md': architecturePage,
  'how-it-decides.md': howItDecidesPage,
  'rules.md': rulesPage,
  'settings.md': settingsPage,
}

/** The pages of docs/ that come from the code, as they should read now. */
export function generatedPages(): { name: string; path: string; text: string }[] {
  return Object.entries(GENERATORS).map(([name, generate]) => {
    const path = join(import.meta.dirname, '../../docs', name)
    return { name, path, text: generate(path) }
  })
}
