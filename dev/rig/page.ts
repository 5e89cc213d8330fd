import { type Browser, chromium, type Locator, type Page } from 'playwright-core'
import type { AgentStep } from './calls.ts'
import type { Host } from './host.ts'
import { findChromium } from './chromium.ts'

/** The host's own labels. */
const LABELS = {
  en: { locale: 'en-US', proceed: 'Continue', access: 'Access mode', allow: 'Allow once', reject: 'Reject' },
  zh: { locale: 'zh-CN', proceed: '继续', access: '访问模式', allow: '允许一次', reject: '拒绝' },
}

/** The second is the composer of DSH 0.1.0-rc.8. */
const COMPOSER = '[data-composer-input], textarea:enabled:not([data-review-hub] *)'

/** No name resolves, so the browser reaches nothing but the host. */
const OFFLINE = ['--disable-quic', '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']

/** Without a graphics card Chromium would emulate one, which costs more than drawing directly. */
const NO_GPU = ['--disable-gpu', '--disable-software-rasterizer']

export interface PageOptions {
  language?: keyof typeof LABELS
  colorScheme?: 'light' | 'dark'
  viewport?: { width: number; height: number }
  timeZone?: string
}

/** Hosts that have seen their welcome notice, which shows once for each home. */
const welcomed = new WeakSet<Host>()

export interface HostPage {
  page: Page
  /** Uncaught errors of the page. */
  errors: Error[]
  /** The host's own approval panel. */
  approval: Locator
  composer: Locator
  allow: () => Promise<void>
  reject: () => Promise<void>
  /** Sends a prompt to which the agent plays `steps`. */
  prompt: (steps: AgentStep[], text?: string) => Promise<void>
  /** Picks a permission preset by the name that the menu shows. */
  selectPreset: (name: string | RegExp) => Promise<void>
  /** Opens a session from `host.session({ title })`. The sidebar lists it after its first prompt. */
  openSession: (title: string) => Promise<void>
  /** The sidebar lists all workspaces but one folded, which hides their sessions. */
  unfoldWorkspace: (name: string) => Promise<void>
  /** Reloads the page, which from then on is not told of the host's questions, as when an answerer elsewhere has them. */
  withholdQuestions: () => Promise<void>
}

export async function launchChromium(flags: string[] = []): Promise<Browser> {
  const executablePath = findChromium()
  if (!executablePath) throw new Error('Chromium was not found. Put it on PATH, or name it in CHROMIUM_PATH.')
  return chromium.launch({ executablePath, args: [...OFFLINE, ...NO_GPU, ...flags] })
}

/** Opens the host's page on a new session in its workspace. */
export async function openPage(browser: Browser, host: Host, options: PageOptions = {}): Promise<HostPage> {
  const { language = 'en', colorScheme = 'light', viewport = { width: 1360, height: 860 } } = options
  const labels = LABELS[language]
  const page: Page = await browser.newPage({
    locale: labels.locale,
    colorScheme,
    viewport,
    timezoneId: options.timeZone,
  })
  page.setDefaultTimeout(60_000)
  const errors: Error[] = []
  page.on('pageerror', (error) => errors.push(error))

  await host.addWorkspace()
  await page.goto(host.url)
  if (!welcomed.has(host)) {
    await page.getByRole('dialog').getByRole('button', { name: labels.proceed }).click()
    await page.getByRole('dialog').waitFor({ state: 'hidden' })
    welcomed.add(host)
  }
  const accessMenu = page.locator(`[aria-label^="${labels.access}"]`)
  await accessMenu.waitFor()

  const approval = page.locator('[data-approval-key]')
  async function answer(label: string): Promise<void> {
    const key = await approval.getAttribute('data-approval-key')
    await approval.getByRole('button', { name: label }).click()
    await page.locator(`[data-approval-key=${JSON.stringify(key)}]`).waitFor({ state: 'detached' })
  }

  const composer = page.locator(COMPOSER).first()
  let prompts = 0
  return {
    page,
    errors,
    approval,
    composer,
    allow: () => answer(labels.allow),
    reject: () => answer(labels.reject),
    async prompt(steps, text = `Do step ${++prompts}`) {
      host.model.script(text, steps)
      await composer.fill(text)
      await composer.press('Enter')
    },
    async selectPreset(name) {
      await accessMenu.click()
      await page.getByRole('menuitem', { name }).click()
    },
    openSession: (title) => page.getByRole('treeitem', { name: title }).last().click(),
    async unfoldWorkspace(name) {
      const workspace = page.getByRole('treeitem', { name }).first()
      if ((await workspace.getAttribute('aria-expanded')) !== 'true') await workspace.click()
    },
    async withholdQuestions() {
      await page.routeWebSocket('**/api/*.mux', (socket) => {
        socket.connectToServer().onMessage((message) => {
          if (!String(message).includes('"approval/request')) socket.send(message)
        })
      })
      await page.reload()
    },
  }
}
