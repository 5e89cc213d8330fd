import { join } from 'node:path'
import { parseArgs } from 'node:util'
import type { Browser, Locator, Page } from 'playwright-core'
import { type Language, LANGUAGES } from '../../src/domain/language.ts'
import { Host } from '../rig/host.ts'
import { prepareTemplate, ROOT } from '../rig/install.ts'
import { launchChromium, openPage } from '../rig/page.ts'
import * as cards from './card-scenes.ts'
import { createProject, type Stage } from './stage.ts'
import { summaryScenes } from './summary-scenes.ts'
import * as views from './view-scenes.ts'

const USAGE = `Usage: npm run screenshots [-- --all FOLDER] [--language en|zh]

Retakes the pictures in docs/images, in a real DSH with a scripted model.

  --all FOLDER       instead, write every screen there: in both themes, wide and narrow
  --language en|zh   take the pictures of one language only`

const IN_THE_DOCS = {
  en: ['offer', 'outward', 'risk', 'cards', 'changes', 'turn-line', 'inspector', 'tuning'],
  zh: ['offer', 'changes'],
}
const WIDE = { width: 1280, height: 830 }
const NARROW = { width: 400, height: 800 }
/** The host animates its columns after a resize, and sends no event when it has finished. */
const SETTLE_MS = 500

interface Picture {
  path: string
  colorScheme: 'light' | 'dark'
  viewport: typeof WIDE
}

function picturesOf(name: string, language: Language, allInto: string | undefined): Picture[] {
  if (allInto === undefined) {
    const path = join(ROOT, 'docs/images', `${name}.${language}.png`)
    return IN_THE_DOCS[language].includes(name) ? [{ path, colorScheme: 'light', viewport: WIDE }] : []
  }
  return [WIDE, NARROW].flatMap((viewport) =>
    (['light', 'dark'] as const).map((colorScheme) => ({
      path: join(allInto, `${name}.${language}.${colorScheme}.${viewport.width}.png`),
      colorScheme,
      viewport,
    })),
  )
}

async function save(page: Page, pictures: Picture[], target?: Locator): Promise<void> {
  for (const { path, colorScheme, viewport } of pictures) {
    await page.emulateMedia({ colorScheme })
    await page.setViewportSize(viewport)
    await page.mouse.move(0, 0)
    await page.waitForTimeout(SETTLE_MS)
    await target?.evaluate((element) => element.scrollIntoView({ block: 'start' }))
    await page.screenshot({ path })
    console.log(path)
  }
  await page.setViewportSize(WIDE)
}

async function take(browser: Browser, language: Language, allInto?: string): Promise<void> {
  // The cards stay until they are replaced, so that none disappears between two pictures.
  const host = await Host.create(await prepareTemplate(), {
    config: { hintMs: { ai: 0, memory: 0 }, reviewTimeoutMs: 120_000 },
  })
  try {
    createProject(host.workspace)
    const ui = await openPage(browser, await host.start(), { language, viewport: WIDE })
    const title = { en: 'Weather station', zh: '气象站' }[language]
    const stage: Stage = {
      host,
      ui,
      session: await host.session({ title }),
      say: (text) => text[language],
      part: (name) => ui.page.locator(`[data-review-hub=${name}]`),
      shoot: (name, target) => save(ui.page, picturesOf(name, language, allInto), target),
    }
    await cards.outwardScene(stage)
    await cards.grantScenes(stage)
    await cards.questionScenes(stage, title)
    await cards.memoryScenes(stage)
    await cards.dockScenes(stage)
    await views.callListScene(stage)
    await views.columnScenes(stage)
    await views.timelineScenes(stage)
    await views.tuningScene(stage)
    await views.memoryAndStatisticsScenes(stage)
    await cards.breakerScenes(stage)
    await views.settingsScenes(stage)
    await views.pluginPageScenes(stage)
    await cards.tickScene(stage)
    await summaryScenes(stage)
    await ui.page.close()
  } finally {
    await host.dispose()
  }
}

const { values } = parseArgs({
  options: { all: { type: 'string' }, language: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
})
const languages = LANGUAGES.filter((language) => language === (values.language ?? language))
if (values.help || languages.length === 0) {
  console.log(USAGE)
  process.exitCode = values.help ? 0 : 2
} else {
  const browser = await launchChromium()
  try {
    for (const language of languages) await take(browser, language, values.all)
  } finally {
    await browser.close()
  }
}
