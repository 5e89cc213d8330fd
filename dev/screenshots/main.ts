import { join } from 'node:path'
import { parseArgs } from 'node:util'
import type { Browser } from 'playwright-core'
import { type Language, LANGUAGES } from '../../src/domain/language.ts'
import { Host } from '../rig/host.ts'
import { prepareHome, ROOT } from '../rig/install.ts'
import { launchChromium, openPage } from '../rig/page.ts'
import { playScenes } from './scenes.ts'

const USAGE = `Usage: npm run screenshots [-- --all FOLDER]

Retakes the pictures in docs/images, in a real DSH with a scripted model.

  --all FOLDER   instead, write every screen there: both themes and languages, wide and narrow`

const IN_THE_DOCS = { en: ['risk', 'edit', 'cards', 'changes', 'inspector', 'tuning'], zh: ['risk', 'changes'] }
const WIDE = { width: 1280, height: 830 }
const NARROW = { width: 440, height: 800 }
/** The host slides its columns, and says nothing when they have arrived. */
const SETTLE_MS = 500

async function take(browser: Browser, language: Language, everythingInto?: string): Promise<void> {
  const host = await Host.create()
  try {
    await prepareHome(host.home, ['web'])
    const ui = await openPage(browser, await host.start(), { language, viewport: WIDE })
    async function save(path: string, colorScheme: 'light' | 'dark', viewport: typeof WIDE): Promise<void> {
      await ui.page.emulateMedia({ colorScheme })
      await ui.page.setViewportSize(viewport)
      await ui.page.mouse.move(0, 0)
      await ui.page.waitForTimeout(SETTLE_MS)
      await ui.page.screenshot({ path })
      console.log(path)
    }
    await playScenes(host, ui, language, async (name) => {
      if (everythingInto) {
        const path = (look: string): string => join(everythingInto, `${name}.${language}.${look}.png`)
        await save(path('dark'), 'dark', WIDE)
        await save(path('light'), 'light', WIDE)
        await save(path('narrow'), 'light', NARROW)
        await ui.page.setViewportSize(WIDE)
      } else if (IN_THE_DOCS[language].includes(name)) {
        await save(join(ROOT, 'docs/images', `${name}.${language}.png`), name === 'edit' ? 'dark' : 'light', WIDE)
      }
    })
    await ui.page.close()
  } finally {
    await host.dispose()
  }
}

const { values } = parseArgs({ options: { all: { type: 'string' }, help: { type: 'boolean', short: 'h' } } })
if (values.help) {
  console.log(USAGE)
} else {
  const browser = await launchChromium()
  try {
    for (const language of LANGUAGES) await take(browser, language, values.all)
  } finally {
    await browser.close()
  }
}
