import { type Operation, operationOf } from '../../domain/operation.ts'
import {
  type Classification,
  type ClassifyRequest,
  type Finding,
  isHardRisk,
  type FindingClass,
} from '../../domain/risk.ts'
import { readBash } from './bash/read.ts'
import { readToolCall } from './call.ts'
import { readCmd } from './cmd/read.ts'
import { listCommands } from './commands/record.ts'
import { dispatch } from './dispatch.ts'
import { JAVASCRIPT } from './inline/javascript.ts'
import { OTHER } from './inline/other.ts'
import { PERL } from './inline/perl.ts'
import { PHP } from './inline/php.ts'
import { PYTHON } from './inline/python.ts'
import { inlineReader } from './inline/read.ts'
import { RUBY } from './inline/ruby.ts'
import { readLisp } from './lisp/read.ts'
import { toNative } from './paths/resolve.ts'
import { readPowerShell } from './powershell/read.ts'
import { Scan } from './scan.ts'
import type { LanguageEngine } from './scope.ts'
import { readSql } from './sql/read.ts'
import { readTcl } from './tcl/read.ts'
import { onlyReadsByName } from './unknown-tool.ts'
import { matchedRules } from './user-rules/match.ts'

const ENGINE: LanguageEngine = {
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
    lisp: readLisp,
    tcl: readTcl,
  },
}

const GRAVEST_FIRST: FindingClass[] = [
  'self',
  'remote-exec',
  'credentials',
  'batch',
  'discard',
  'delete',
  'system',
  'opaque',
  'outward',
]

function rank(finding: Finding): number {
  return GRAVEST_FIRST.indexOf(finding.class) + (isHardRisk(finding) ? 0 : GRAVEST_FIRST.length)
}

const onlyShowsSecret = (finding: Finding): boolean => finding.class === 'credentials'

function isReadOnly(operation: Operation, scan: Scan): boolean {
  if (operation.kind === 'read' || operation.kind === 'bookkeeping') return true
  if (operation.kind === 'host-admin') return operation.onlyLists
  if (operation.kind === 'other') return onlyReadsByName(scan.request) && scan.findings.all.every(onlyShowsSecret)
  if (operation.kind !== 'shell' || scan.changesFiles) return false
  // What is typed into an open terminal may be the answer to a program that is running there.
  if (operation.staysOpen === 'terminal') return false
  // The script that was read may not be the one of that name in the shell's own directory.
  if (operation.staysOpen && scan.scripts.size > 0) return false
  return scan.findings.all.every(onlyShowsSecret) && scan.commands.every(({ onlyReads }) => onlyReads)
}

/** Finds the risks and the outward effects of a tool call. It runs nothing and never throws: what it cannot read is `opaque`. */
export function classify(request: ClassifyRequest): Classification {
  const scan = new Scan(request)
  const operation = operationOf(request.tool, request.args, request.parameters)
  const places = readToolCall(scan, operation, ENGINE)
  const result: Classification = {
    findings: scan.findings.all.sort((a, b) => rank(a) - rank(b)),
    scripts: [...scan.scripts].map(([path, digest]) => ({ path, digest })),
    ...places,
    writes: scan.writes.list(scan.disk).map((write) => ({ ...write, path: toNative(write.path) })),
    commands: listCommands(scan),
  }
  if (scan.unplacedNames.size > 0) result.unplacedNames = [...scan.unplacedNames]
  if (scan.checkouts.length > 0) result.checkouts = scan.checkouts
  if (scan.repositories.size > 0) result.repositories = [...scan.repositories]
  if (scan.forcedPushes.length > 0) result.forcedPushes = scan.forcedPushes
  if (request.withScriptTexts) result.scriptTexts = [...scan.scriptTexts.values()]
  if (scan.incomplete) result.incomplete = true
  if (isReadOnly(operation, scan)) result.readOnly = true
  if (scan.redirectsOutside) result.redirectsOutside = true
  return Object.assign(result, matchedRules(scan))
}
