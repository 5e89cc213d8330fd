import vue from '@vitejs/plugin-vue'
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config'
import { findChromium } from './dev/rig/chromium.ts'

/** Each of these files boots hosts of its own, so few run at once, and only after the unit tests. */
function againstHost(name: string, groupOrder: number): TestProjectInlineConfiguration {
  return {
    test: {
      name,
      include: [`test/${name}/**/*.test.ts`],
      globalSetup: 'test/support/global-setup.ts',
      maxWorkers: 2,
      sequence: { groupOrder },
      testTimeout: 180_000,
      hookTimeout: 120_000,
      expect: { poll: { timeout: 30_000 } },
    },
  }
}

const hasChromium = findChromium() !== undefined
if (!hasChromium) {
  const advice = 'Put Chromium on PATH (Debian: apt install chromium), or set CHROMIUM_PATH to it or to Chrome.'
  if (process.env.CI) throw new Error(`The browser tests need Chromium. ${advice}`)
  console.error(`Skipping the browser tests. ${advice}`)
}

export default defineConfig({
  test: {
    projects: [
      {
        plugins: [vue()],
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/host/**', 'test/browser/**'],
          sequence: { groupOrder: 1 },
          testTimeout: 30_000,
        },
      },
      againstHost('host', 2),
      ...(hasChromium ? [againstHost('browser', 3)] : []),
    ],
  },
})
