import type { Classification, ClassifyRequest, Finding, RiskClass } from '../../domain/risk.ts'
import { isHardRisk } from '../../domain/risk.ts'
import { readBash } from './bash/read.ts'
import { dispatch } from './dispatch.ts'
import { CODE_RULES } from './rules/code.ts'
import { Scan, type Engine } from './scan.ts'
import type { Scope } from './scope.ts'
import { readCall } from './tools.ts'

const unread = (text: string, scope: Scope): string => {
  scope.report(CODE_RULES.unreadable, scope.span(0, text.length))
  return ''
}

const ENGINE: Engine = {
  dispatch,
  readers: {
    bash: readBash,
    powershell: unread,
    cmd: unread,
    python: unread,
    javascript: unread,
    ruby: unread,
    perl: unread,
    php: unread,
    sql: unread,
  },
}

const GRAVEST_FIRST: RiskClass[] = [
  'self',
  'remote-exec',
  'credentials',
  'batch',
  'discard',
  'delete',
  'system',
  'opaque',
]

function rank(finding: Finding): number {
  return GRAVEST_FIRST.indexOf(finding.class) + (isHardRisk(finding) ? 0 : GRAVEST_FIRST.length)
}

/** Finds the hard risks in a tool call. It runs nothing and never throws: what it cannot read is `opaque`. */
export function classify(request: ClassifyRequest): Classification {
  const scan = new Scan(request, ENGINE)
  const places = readCall(scan)
  return {
    findings: scan.findings.sort((a, b) => rank(a) - rank(b)),
    scripts: [...scan.scripts].map(([path, digest]) => ({ path, digest })),
    ...places,
    ...(scan.askRule !== undefined && { askRule: scan.askRule }),
  }
}
