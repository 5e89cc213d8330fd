import type { MemoryAction, MemoryReply } from '../../src/domain/wire.ts'
import { post } from '../server/api.ts'
import { type Action, type Resource, useAction, useResource } from '../server/resource.ts'

type WithoutSession<Union> = Union extends unknown ? Omit<Union, 'session'> : never

interface Memory {
  memory: Resource<MemoryReply>
  action: Action
  change: (what: WithoutSession<MemoryAction>) => Promise<void>
}

export function useMemory(session: () => string | undefined): Memory {
  const memory = useResource<MemoryReply>('/memory', () => (session() ? { session: session() } : null), [
    'memory',
    'rows',
    'settings',
  ])
  const action = useAction()
  const change: Memory['change'] = (what) =>
    action.run(async () => {
      memory.data = await post('/memory', { ...what, session: session() })
    })
  return { memory, action, change }
}
