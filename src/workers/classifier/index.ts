import type { Classification, ClassifyRequest, Finding, RiskClass } from '../../domain/risk.ts'
import { isHardRisk } from '../../domain/risk.ts'
import { readBash } from './bash/read.ts'
import { readCmd } from './cmd/read.ts'
import { dispatch } from './dispatch.ts'
import { JAVASCRIPT } from './inline/javascript.ts'
import { OTHER } from './inline/other.ts'
import { PERL } from './inline/perl.ts'
import { PHP } from './inline/php.ts'
import { PYTHON } from './inline/python.ts'
import { inlineReader } from './inline/read.ts'
import { RUBY } from './inline/ruby.ts'
import { readPowerShell } from './powershell/read.ts'
import { Scan, type Engine } from './scan.ts'
import { readSql } from './sql/read.ts'
import { readCall } from './tools.ts'

const ENGINE: Engine = {
  dispatch,
  readers: {
    bash: readBash,
    powershell: readPowerShell,
    cmd: readCmd,
    python: inlineReader(PYTHON),
    javascript: inlineReader(JAVASCRIPT),
    ruby: inlineReader(RUBY),
    perl: inlineReader(PERL),
    php: inlineReader(PHP),
    other: inlineReader(OTHER),
    sql: readSql,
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
