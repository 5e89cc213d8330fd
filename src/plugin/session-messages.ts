import type { Message } from '@deepseek-ai/dsh-llm'

/** A part of a message. DSH 0.1.0-rc.8 wraps the parts of a tool's result in one more. */
export interface Block {
  type: string
  text?: string
  content?: readonly Block[]
}

export function messageTextOf(blocks: readonly Block[]): string {
  return blocks
    .flatMap(({ type, text, content }) => (content ? messageTextOf(content) : type === 'text' ? (text ?? []) : []))
    .join('\n')
}

/** Who made a message: `user`, a part of the host, or a plugin's name, whichever way this log's version spells that. */
export function producerOf({ source }: Message): string {
  const { kind, plugin } = source as { kind: string; plugin?: string }
  return plugin ?? kind.replace(/^plugin:/, '')
}

/** Whether a message came from the page. The prompt that an agent writes for its child has the source `user` too. */
export const wasTyped = ({ source }: Message): boolean => source.kind === 'user' && 'rpcId' in source
