import { isRisk, type Finding, type Span } from '../../domain/risk.ts'
import type { RuleDescription } from './rules/description.ts'

/** What has been seen of one command while it is being judged. */
export class RunningCommand {
  /** Where it names the secret stores that it reads, and the copies of them. */
  readonly secretsRead: Span[] = []
  /** The same for those that it is handed, where we do not know what it does with them. */
  readonly secretsUsed: Span[] = []
  /** It asks a vault or a service for a secret. */
  fetchesSecret = false
  startsCommand = false
  /** The paths that it changes. */
  readonly changedPaths: string[] = []
  /** It has the finding of a risk, or a command that it starts has one. */
  hasRisk = false
  /** The ids of the `outward` rules that it matches itself. */
  readonly outwardRules: string[] = []
  /** It has an outward finding, or a command that it starts has one. */
  isOutward = false
  /** The destinations of those findings, where they are alternatives. `undefined` once one of them has none. */
  targets: string[] | undefined = []

  noteFinding(rule: RuleDescription, { destinations = [] }: Finding): void {
    if (rule.exposure === 'printed') this.fetchesSecret = true
    this.hasRisk ||= isRisk(rule)
    if (isRisk(rule)) return
    this.outwardRules.push(rule.id)
    this.#addOutward(rule.hasTargets && destinations.length > 0 ? destinations : undefined)
  }

  /** Takes over what counts for this command as well, of one that it has started. */
  noteStarted(inner: RunningCommand): void {
    this.startsCommand = true
    this.hasRisk ||= inner.hasRisk
    if (inner.isOutward) this.#addOutward(inner.targets)
  }

  #addOutward(targets: string[] | undefined): void {
    this.isOutward = true
    if (targets) this.targets?.push(...targets)
    else this.targets = undefined
  }
}
