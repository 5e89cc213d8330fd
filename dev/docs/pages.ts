import { join } from 'node:path'
import { contributingPage } from './contributing.ts'
import { howItDecidesPage } from './how-it-decides.ts'
import { risksPage } from './risks.ts'
import { settingsPage } from './settings.ts'

const GENERATORS: Record<string, (path: string) => string> = {
  'contributing.md': contributingPage,
  'how-it-decides.md': howItDecidesPage,
  'risks.md': risksPage,
  'settings.md': settingsPage,
}

/** The pages of docs/ that come from the code, as they should read now. */
export function generatedPages(): { name: string; path: string; text: string }[] {
  return Object.entries(GENERATORS).map(([name, generate]) => {
    const path = join(import.meta.dirname, '../../docs', name)
    return { name, path, text: generate(path) }
  })
}
