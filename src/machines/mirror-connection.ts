import { fromCallback, fromPromise, setup } from 'xstate'

const unimplemented = (): never => {
  throw new Error('The connection machine needs its actors provided.')
}

/** Keeps the mirror fed: from the stream when there is one, by polling when there is none, not at all while asleep. */
export const connectionMachine = setup({
  types: { events: {} as { type: 'wake' | 'sleep' | 'greeted' | 'dropped' } },
  actors: {
    /** Sends `greeted` at the first frame, and `dropped` when it ends. */
    stream: fromCallback(unimplemented),
    /** Fetches the rows that no frame told of. */
    catchUp: fromPromise<unknown>(unimplemented),
    /** Fetches the waiting approvals, and catches up. */
    poll: fromPromise<unknown>(unimplemented),
  },
  delays: { pollInterval: 3000, reopenAfter: 5000 },
}).createMachine({
  id: 'connection',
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
            // A proxy that buffers the stream gives neither a frame nor an error.
            connecting: { on: { greeted: 'streaming', dropped: 'polling' }, after: { pollInterval: 'polling' } },
            streaming: {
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
                fetching: { invoke: { src: 'poll', onDone: 'waiting', onError: 'waiting' } },
                waiting: { after: { pollInterval: 'fetching' } },
              },
            },
          },
        },
      },
    },
  },
})
