import { destinationsOf, type Finding } from '../../domain/risk.ts'
import { MAX_DESTINATIONS, MAX_FINDINGS_PER_RULE, MAX_PATHS } from './limits.ts'

/** The findings of one call. A place that is read many times, as in a loop, gives one finding. */
export class Findings {
  readonly all: Finding[] = []
  readonly #byKind = new Map<string, Finding[]>()

  add(finding: Finding): void {
    // The cap is per kind, so that many mild findings cannot crowd out a graver one of the same rule.
    const kind = `${finding.ruleId}\0${finding.field}\0${finding.script}\0${finding.namedFilesOnly}\0${finding.inToolCall}`
    const similar = this.#byKind.get(kind) ?? []
    const earlier = similar.find(({ span }) => span.start === finding.span.start) ?? similar[MAX_FINDINGS_PER_RULE - 1]
    if (earlier) {
      addTargets(earlier, finding)
      if (finding.exposure) earlier.exposure = finding.exposure
      if (finding.destinations) earlier.destinations = destinationsOf([earlier, finding]).slice(0, MAX_DESTINATIONS)
      return
    }
    this.#byKind.set(kind, [...similar, finding])
    this.all.push(finding)
  }
}

/** Makes `kept` stand for all that `dropped` can destroy as well. */
function addTargets(kept: Finding, dropped: Finding): void {
  const targets = kept.targets && dropped.targets && [...new Set([...kept.targets, ...dropped.targets])]
  const refs = [kept, dropped].flatMap((finding) => finding.refs ?? [])
  if (targets && targets.length + refs.length <= MAX_PATHS) kept.targets = targets
  else delete kept.targets
  if (kept.targets && refs.length > 0) kept.refs = refs
  else delete kept.refs
  if (!kept.targets || kept.reach !== dropped.reach) delete kept.reach
  if (kept.spared?.join('\n') !== dropped.spared?.join('\n')) delete kept.spared
}
