import type { GrantProposal, GrantScope } from '../../domain/grants.ts'
import { digest } from '../../domain/identity.ts'
import { redact } from '../../domain/redaction.ts'
import type { GrantName } from '../../domain/row.ts'
import { decideWhoAnswers, stopsLearning } from '../../machines/decision-table.ts'
import type { Facts } from '../../machines/facts.ts'
import { realFolderOf } from '../../storage/paths.ts'
import { commandGrantFor, folderGrantFor, type GrantServices } from './matching.ts'
import {
  type ClassifiedRequest,
  commandsToCover,
  filesToCover,
  folderNameOf,
  grantableFolderOf,
  isCleanUp,
  toolToCover,
} from './reach.ts'

/** More than this would be hard to read on a card, and a click on it would grant more than the person had in mind. */
const MAX_OFFERED_COMMANDS = 3
const OFFER_ID_CHARS = 12
/** The table only asks whether there is a grant, so any one will do to learn what it would say with one. */
const SOME_GRANT: GrantName = { id: '', kind: 'clean-up', scope: '' }

type WaitingCall = Facts & ClassifiedRequest

const idOf = (scopes: GrantScope[]): string => digest(scopes).slice(0, OFFER_ID_CHARS)

function proposeCleanUp(call: WaitingCall, recoverable: boolean): GrantProposal[] {
  if (!recoverable || call.cleanUpGrant || !isCleanUp(call.classification)) return []
  const granted = { ...call, cleanUpGrant: SOME_GRANT }
  const withGrant = decideWhoAnswers(granted)
  const wouldHelp = withGrant !== decideWhoAnswers(call) && withGrant.why !== 'isPaused'
  if (!wouldHelp || stopsLearning(granted)) return []
  const scopes: GrantScope[] = [{ kind: 'clean-up', scope: '' }]
  return [{ offer: { id: idOf(scopes), kind: 'clean-up' }, scopes }]
}

function proposeCommands({ grants }: GrantServices, call: WaitingCall): GrantProposal[] {
  const saved = grants.of(call.request.workspace)
  const commands = commandsToCover(call)?.filter((key) => !commandGrantFor(saved, key)) ?? []
  const holdsSecret = commands.some((key) => redact(key) !== key)
  if (commands.length === 0 || commands.length > MAX_OFFERED_COMMANDS || holdsSecret) return []
  const scopes = commands.map((scope): GrantScope => ({ kind: 'command', scope }))
  return [{ offer: { id: idOf(scopes), kind: 'command', commands }, scopes }]
}

function proposeTool(call: WaitingCall): GrantProposal[] {
  const tool = toolToCover(call)
  if (tool === undefined || call.grants) return []
  const scopes: GrantScope[] = [{ kind: 'tool', scope: tool }]
  return [{ offer: { id: idOf(scopes), kind: 'tool', tool }, scopes }]
}

async function proposeFolder({ grants, checkpoints }: GrantServices, call: WaitingCall): Promise<GrantProposal[]> {
  const { workspace } = call.request
  const saved = grants.of(workspace)
  const files = (await filesToCover(checkpoints, call))?.filter((file) => !folderGrantFor(saved, file))
  const [folder, ...otherFolders] = new Set(files?.map(grantableFolderOf))
  if (folder === undefined || otherFolders.length > 0) return []
  const scopes: GrantScope[] = [{ kind: 'folder', scope: folder }]
  return [
    { offer: { id: idOf(scopes), kind: 'folder', folder: folderNameOf(folder, realFolderOf(workspace)) }, scopes },
  ]
}

/**
 * The grants to offer with a question, most useful first. One is offered only if the table says that it would have made
 * a difference to this very call. `recoverable` says whether what the call deletes could be brought back.
 */
export async function proposalsFor(
  services: GrantServices,
  call: WaitingCall,
  recoverable: boolean,
): Promise<GrantProposal[]> {
  if (!call.request.workspace) return []
  const grantWouldPass =
    call.memory !== undefined && decideWhoAnswers({ ...call, grants: [SOME_GRANT] }).why === 'hasGrant'
  if (!grantWouldPass) return proposeCleanUp(call, recoverable)
  return [...(await proposeFolder(services, call)), ...proposeCommands(services, call), ...proposeTool(call)]
}
