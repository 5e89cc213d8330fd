import type { Row } from '../../src/domain/row.ts'
import type { LiveApproval, PendingApproval } from '../../src/domain/wire.ts'
import type { Approval } from '../approval/words.ts'
import { say } from '../i18n.ts'
import type { SessionCounts } from './others.ts'

function request(command: string): Omit<LiveApproval, 'state' | 'startedAt'> {
  return {
    id: command,
    sessionId: '',
    toolName: 'shell',
    agentKind: 'default',
    tier: 'ai',
    sandboxMode: 'danger-full-access',
    cwd: '~/shop',
    argsSummary: command,
    argsText: command,
    summaryLength: command.length,
    reason: '',
    identity: '',
    riskLevel: 'none',
    findings: [],
    threshold: 3,
    trace: [],
  }
}

function decided(command: string, facts: Partial<Row>): Row {
  return {
    ...request(command),
    ts: 0,
    decisionMs: 0,
    outcome: 'allowed-once',
    decidedBy: 'ai',
    aiSource: 'ai',
    ...facts,
  }
}

/** Made-up requests for the preview, in the host's language. */
export function samples(): { cards: Approval[]; sessions: SessionCounts[]; decision: PendingApproval } {
  const waiting = { state: 'asking', startedAt: Date.now() } as const
  const message = { en: 'Deletes a folder and everything in it.', zh: '会删除整个文件夹及其中的全部内容。' }
  return {
    cards: [
      { ...request('npm install zod'), ...waiting, state: 'reviewing' },
      decided('git fetch origin', {
        aiReason: say({ en: 'Only downloads new commits.', zh: '只是拉取新的提交，不改动本地文件。' }),
      }),
      decided('npm test', { decidedBy: 'memory', aiSource: 'not-needed', memoryCount: 3 }),
      decided('pnpm test --run', {
        decidedBy: 'grant',
        why: 'hasGrant',
        grants: [{ id: 'sample', kind: 'command', scope: 'pnpm test' }],
      }),
      {
        ...request('git push origin main'),
        ...waiting,
        memoryCount: 2,
        aiReason: say({ en: 'Publishes commits to a shared branch.', zh: '会把提交推送到共享分支。' }),
      },
      decided('terraform apply', { decidedBy: 'rule', outcome: 'rejected', why: 'isDenied' }),
      decided('npm publish', {
        outcome: 'rejected',
        aiReason: say({ en: 'The task did not call for a release.', zh: '任务并没有要求发布新版本。' }),
      }),
    ],
    sessions: [
      {
        id: '',
        title: say({ en: 'Fix the login page', zh: '修复登录页' }),
        waiting: 1,
        passed: 4,
        allowed: 0,
        stopped: 0,
      },
    ],
    decision: {
      ...request('npm run build && rm -rf ~/shop-old'),
      ...waiting,
      why: 'isHardRisk',
      offers: [],
      riskLevel: 'high',
      findings: [{ ruleId: 'sample', class: 'delete', message, span: { start: 17, end: 34 } }],
    },
  }
}
