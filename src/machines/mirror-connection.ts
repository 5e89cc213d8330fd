import { assign, fromCallback, fromPromise, setup } from 'xstate'

/** How often the server writes to a quiet stream. */
export const HEARTBEAT_MS = 30_000

const unimplemented = (): never => {
  throw new Error('The connection machine needs its actors provided.')
}

/** Keeps the mirror fed: from the stream when there is one, by polling when there is none, not at all while asleep. */
export const connectionMachine = setup({
  types: {
    /** `failure` is why the last poll failed. It stays until the host answers again. */
    context: {} as { failure: unknown },
    events: {} as { type: 'wake' | 'sleep' | 'greeted' | 'dropped' },
  },
  actors: {
    /** Sends `greeted` at the first frame, and `dropped` when it ends or falls silent. */
    stream: fromCallback(unimplemented),
    /** Fetches the rows that no frame told of. */
    catchUp: fromPromise<unknown>(unimplemented),
    /** Fetches the frames since the last poll. */
    poll: fromPromise<unknown>(unimplemented),
  },
  actions: {
    clearFailure: assign({ failure: undefined }),
  },
  delays: { pollInterval: 3000, reopenAfter: 5000 },
}).createMachine({
  id: 'connection',
  context: { failure: undefined },
  initial: 'asleep',
  states: {
    asleep: { on: { wake: 'awake' } },
    awake: {
      type: 'parallel',
      on: { sleep: 'asleep' },
      states: {
        stream: {
          initial: 'open',
          states: {
            open: { invoke: { src: 'stream' }, on: { dropped: 'closed' } },
            closed: { after: { reopenAfter: 'open' } },
          },
        },
        feed: {
          initial: 'connecting',
          states: {
            // A proxy that holds the stream back gives neither a frame nor an error.
            connecting: { on: { greeted: 'streaming', dropped: 'polling' }, after: { pollInterval: 'polling' } },
            streaming: {
              entry: 'clearFailure',
              on: { dropped: 'polling' },
              initial: 'catchingUp',
              states: {
                catchingUp: { invoke: { src: 'catchUp', onDone: 'current', onError: 'behind' } },
                behind: { after: { reopenAfter: 'catchingUp' } },
                current: {},
              },
            },
            polling: {
              tags: 'polling',
              on: { greeted: 'streaming' },
              initial: 'fetching',
              states: {
                fetching: {
                  invoke: {
                    src: 'poll',
                    onDone: { target: 'waiting', actions: 'clearFailure' },
                    onError: { target: 'waiting', actions: assign({ failure: ({ event }) => event.error }) },
                  },
                },
                waiting: { after: { pollInterval: 'fetching' } },
              },
            },
          },
        },
      },
    },
  },
})
