import type { Localized } from './language.ts'
import type { GrantName } from './row.ts'

/** Something that the person always allows in one project. */
export interface Grant extends GrantName {
  ts: number
  /** How many calls it has passed, or for a clean-up, has let go on. */
  uses: number
  lastUsed?: number
}

/** A grant that a waiting request offers. It is saved only if the person chooses it and then allows the request. */
export type Offer = { id: string } & (
  | /** Each is a program with its subcommand, and covers further arguments that leave it the same command. */
    { kind: 'command'; commands: string[] }
    /** `folder` is relative to the workspace where that is shorter. */
  | { kind: 'folder'; folder: string }
  | { kind: 'clean-up' }
  | { kind: 'tool'; tool: string }
)

/** A grant that is not saved yet. Unlike in a `GrantName`, a folder is its real path and is not masked. */
export type GrantScope = Pick<GrantName, 'kind' | 'scope'>

/** An offer, with the grants that choosing it would save. */
export interface GrantProposal {
  offer: Offer
  scopes: GrantScope[]
}

/** `GET /grants?session=`, and the reply to `POST /grants { remove }`. Without `session`, those of every project. */
export interface GrantsReply {
  /** The session's workspace. Null without `session`, and when the session's workspace is not known. */
  workspace: string | null
  grants: (Grant & { workspace: string })[]
}

function commandsLabel(commands: string[]): Localized {
  const starts = commands.map((command) => `\`${command} …\``)
  return { en: `Always allow ${starts.join(' and ')} in this project`, zh: `在本项目中总是允许 ${starts.join(' 和 ')}` }
}

const folderLabel = (folder: string): Localized => ({
  en: `Allow edits in ${folder}`,
  zh: `允许修改 ${folder} 中的文件`,
})
const toolLabel = (tool: string): Localized => ({
  en: `Always allow the tool ${tool} in this project`,
  zh: `在本项目中总是允许工具 ${tool}`,
})
const CLEAN_UP_LABEL: Localized = { en: 'Allow clean-ups that can be undone', zh: '允许可撤销的清理' }

/** Names a grant in plain words. Commands stand between backticks. */
export function grantLabel({ kind, scope }: Pick<GrantName, 'kind' | 'scope'>): Localized {
  if (kind === 'clean-up') return CLEAN_UP_LABEL
  if (kind === 'tool') return toolLabel(scope)
  return kind === 'folder' ? folderLabel(scope) : commandsLabel([scope])
}

export function offerLabel(offer: Offer): Localized {
  if (offer.kind === 'clean-up') return CLEAN_UP_LABEL
  if (offer.kind === 'tool') return toolLabel(offer.tool)
  return offer.kind === 'folder' ? folderLabel(offer.folder) : commandsLabel(offer.commands)
}

/** How far each kind of grant reaches. */
export const GRANT_REACH: Record<GrantName['kind'], Localized> = {
  command: {
    en: 'With ordinary arguments, in every session of this project. Hard risks and your always-ask rules still ask.',
    zh: '对本项目的所有会话生效，常规参数都包括在内；高危操作和“总是询问”规则仍会询问。',
  },
  folder: {
    en: 'Edits and new files there, from this project, while they can be undone. Replacing a whole file still asks.',
    zh: '从本项目修改或新建那里的文件，前提是可以撤销；整个替换已有文件仍会询问。',
  },
  tool: {
    en: 'With any arguments, in every session of this project. Hard risks and your always-ask rules still ask.',
    zh: '对本项目的所有会话生效，不论参数是什么；高危操作和“总是询问”规则仍会询问。',
  },
  'clean-up': {
    en: 'In this project, deleting files that are saved first, or that a tool restores, goes on to memory and the AI.',
    zh: '在本项目的会话中，删除已保存或工具可以恢复的文件时，不再直接询问你，而是交给记忆和 AI。',
  },
}
