import { availableParallelism } from 'node:os'
import vue from '@vitejs/plugin-vue'
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config'
import { findChromium } from './dev/rig/chromium.ts'

/** Each file may hold a host and a browser, about 1 GB together. */
const MOST_FILES_AT_ONCE = 6

function againstHost(name: string, setupFiles: string[] = []): TestProjectInlineConfiguration {
  return {
    test: {
      name,
      include: [`test/${name}/**/*.test.ts`],
      globalSetup: 'test/support/global-setup.ts',
      setupFiles,
      // The code under test runs in the host's process, so these files have no state to keep apart.
      isolate: false,
      // Each wait has a shorter limit of its own. The longest tests restart a host several times under open pages.
      testTimeout: 360_000,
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
    // One more than the processors, so that none is idle while a test waits for a disk or a timer.
    maxWorkers: Math.min(availableParallelism() + 1, MOST_FILES_AT_ONCE),
    globalSetup: 'test/support/compile-cache.ts',
    projects: [
      {
        plugins: [vue()],
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/host/**', 'test/browser/**'],
          // Workers that run .ts files use Node's type stripper, which is WebAssembly. V8 can crash while it frees such
          // code after a worker is stopped. The built plugin has no such workers.
          execArgv: ['--no-wasm-code-gc'],
          testTimeout: 60_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
      againstHost('host'),
      ...(hasChromium ? [againstHost('browser', ['test/support/browser-setup.ts'])] : []),
    ],
  },
})
