import { MAX_NOTE_CHARS } from '../../domain/approval.ts'
import { unmaskedArguments } from '../../domain/assessment.ts'
import { causeText } from '../../domain/causes.ts'
import type { Stake } from '../../domain/checkpoints/saving.ts'
import { InputError } from '../../domain/errors.ts'
import type { GrantProposal } from '../../domain/grants.ts'
import { redact } from '../../domain/redaction.ts'
import { isDestructive } from '../../domain/checkpoints/targets.ts'
import type { GrantName } from '../../domain/row.ts'
import type { PendingApproval } from '../../domain/wire.ts'
import type { ApprovalContext } from '../../machines/approval-context.ts'
import { decideWhoAnswers } from '../../machines/decision-table.ts'
import type { Checkpoints } from '../checkpoints/checkpoints.ts'
import type { FileWatch } from '../file-watch.ts'
import { cleanUpGrantFor, coveringGrants, type GrantServices } from '../grants/matching.ts'
import { proposalsFor } from '../grants/offers.ts'
import type { ClassifiedRequest, EditChecks } from '../grants/reach.ts'
import type { Approvals, Waiting } from './approvals.ts'
import type { Policies } from './policies.ts'

// What the person is shown with a question, and what they can add to their answer.

export interface PendingServices extends GrantServices {
  approvals: Pick<Approvals, 'waiting' | 'find' | 'send' | 'skip' | 'refreshQuestions'>
  fileWatch: Pick<FileWatch, 'watch'>
  policies: Pick<Policies, 'of'>
  checkpoints: EditChecks & Pick<Checkpoints, 'previews'>
}

type GrantChoices = Pick<PendingApproval, 'isGrantedNow'> & { proposals: GrantProposal[] }
type Details = Omit<PendingApproval, keyof Waiting['view']>

/** The policy and the grants are read again, since either may have changed while the question waited. */
async function grantChoicesOf(
  services: PendingServices,
  context: ApprovalContext & ClassifiedRequest,
  recoverable: boolean,
): Promise<GrantChoices> {
  const grants = await coveringGrants(services, context)
  const cleanUpGrant = recoverable ? cleanUpGrantFor(services, context) : undefined
  const call = { ...context, policy: services.policies.of(context.request), grants, cleanUpGrant }
  const isNew = ({ id }: GrantName): boolean =>
    services.grants.of(context.request.workspace).some((grant) => grant.id === id && grant.ts > context.startedAt)
  const helpful = grants && decideWhoAnswers(call).why === 'hasGrant' ? grants : [cleanUpGrant ?? []].flat()
  const isGrantedNow = helpful.some(isNew) || undefined
  return { proposals: await proposalsFor(services, call, recoverable), isGrantedNow }
}

async function weigh(services: PendingServices, waiting: Waiting): Promise<GrantChoices & { stake?: Stake }> {
  const { context, view } = waiting
  const { classification, checkpoint } = context
  if (view.state !== 'asking' || !classification) return { proposals: [] }
  const stake = await checkpoint?.estimateLoss(classification)
  // The question must be shown even if the grants cannot be read.
  const choices = await grantChoicesOf(services, { ...context, classification }, stake?.recoverable === true).catch(
    () => ({ proposals: [] }),
  )
  // An overwrite that can be undone is everyday work, and its card has no need to say so.
  const isWorthShowing = !stake?.recoverable || isDestructive(classification)
  return { stake: isWorthShowing ? stake : undefined, ...choices }
}

async function detailsOf(services: PendingServices, waiting: Waiting, reveal: boolean): Promise<Details> {
  const { request, context, view } = waiting
  const [{ stake, proposals, isGrantedNow }, refsAtStake, diffs] = await Promise.all([
    weigh(services, waiting),
    view.state === 'asking' && context.classification ? context.checkpoint?.refsAtStake(context.classification) : [],
    // No file is read until the classifier has seen its path.
    context.classification ? services.checkpoints.previews(request, { reveal }) : [],
  ])
  const unmasked = { argsText: unmaskedArguments(request), reason: request.reason }
  return {
    offers: proposals.map(({ offer }) => offer),
    isGrantedNow,
    stake,
    refsAtStake: refsAtStake?.length ? refsAtStake : undefined,
    diffs: diffs.length > 0 ? diffs : undefined,
    masked: unmasked.argsText !== view.argsText || !unmasked.reason.startsWith(view.reason) || undefined,
    revealed: reveal ? unmasked : undefined,
  }
}

/** The undecided approvals with all that helps to decide them. Only the one named by `reveal` comes unmasked as well. */
export async function pendingApprovals(
  services: PendingServices,
  sessionId: string | undefined,
  reveal?: string,
): Promise<PendingApproval[]> {
  // Files that are edited by hand are watched only while a page shows their session, which may be from now on.
  services.approvals.refreshQuestions(sessionId)
  const work = services.approvals.waiting(sessionId).map(async (waiting) => {
    if (sessionId) services.fileWatch.watch(sessionId, waiting.request.workspace)
    const { id } = waiting.view
    return [id, await detailsOf(services, waiting, id === reveal)] as const
  })
  const details = new Map(await Promise.all(work))
  // They are listed again, so that one that was decided meanwhile is not served as waiting.
  return services.approvals.waiting(sessionId).map(({ view }) => ({ offers: [], ...view, ...details.get(view.id) }))
}

/** Chooses one of a question's offers, or none for `null`. Gives false when the question is no longer open. */
export async function chooseOffer(
  services: PendingServices,
  approvalId: string,
  offerId: string | null,
): Promise<boolean> {
  const waiting = services.approvals.find(approvalId)
  if (waiting?.view.state !== 'asking') return false
  const { proposals, isGrantedNow }: GrantChoices =
    offerId === null ? { proposals: [] } : await weigh(services, waiting)
  const chosen = proposals.find(({ offer }) => offer.id === offerId)
  // If the offer was taken in another session a moment ago, the person has what they chose.
  if (offerId !== null && !chosen && !isGrantedNow) throw new InputError(causeText('offerGone'))
  return services.approvals.send(approvalId, { type: 'PREPARE_ANSWER', changes: { chosen } })
}

/** Sets the note that goes with the person's answer. Gives false when the question is no longer open. */
export function setNote({ approvals }: Pick<PendingServices, 'approvals'>, approvalId: string, text: string): boolean {
  if (text.length > MAX_NOTE_CHARS) {
    throw new InputError(`the note has ${text.length} characters, and the limit is ${MAX_NOTE_CHARS}`)
  }
  return approvals.send(approvalId, { type: 'PREPARE_ANSWER', changes: { note: redact(text.trim()) || undefined } })
}
