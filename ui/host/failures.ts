import { computed, shallowReactive } from 'vue'
import { messageOf } from '../../src/domain/errors.ts'
import type { Problem } from '../../src/domain/wire.ts'

/** Why each part of the host's page failed, by the host's own name for it. */
const failures = shallowReactive(new Map<string, string>())

export function recordFailure(part: string, error: unknown): void {
  if (!failures.has(part)) console.error(`dsh-review-hub: the host's ${part} could not be used:`, error)
  failures.set(part, messageOf(error))
}

/** Runs `use`, which calls the host. A throw would otherwise cost the other seats, or the host's whole page. */
export function contained<T>(part: string, use: () => T): T | undefined {
  try {
    return use()
  } catch (error) {
    recordFailure(part, error)
    return undefined
  }
}

/** For the status line, beside the server's problems. */
export const pageProblems = computed(() =>
  [...failures].map(([part, cause]): Problem => ({
    id: 'feature',
    severity: 'warning',
    message: {
      en: `A part of DSH's page did not work as this plugin expects, so some of the panel is missing (${part}): ${cause}`,
      zh: `DSH 页面的某个部分与本插件的预期不符，面板的部分内容无法显示（${part}）：${cause}`,
    },
    advice: {
      en: 'Approvals are not affected. Upgrade this plugin, and reload the page.',
      zh: '审批本身不受影响。请升级本插件并刷新页面。',
    },
  })),
)
