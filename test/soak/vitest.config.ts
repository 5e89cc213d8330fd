import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/soak/*.soak.ts'],
    // Installs the hosts.
    globalSetup: 'test/support/global-setup.ts',
    fileParallelism: false,
    testTimeout: 20 * 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
})
