import { createRequire } from 'node:module'

/**
 * How code that runs in a worker loads a CommonJS package. If a worker is stopped while `import` scans one for its
 * exports, Node 24 aborts the whole process, and the host with it.
 */
export const requireCommonJs = createRequire(import.meta.url)
