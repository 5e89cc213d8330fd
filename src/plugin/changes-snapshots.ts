import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { type Capture, captureAfter, captureBefore } from '../actors/changes/capture.ts'
import type { Hub } from '../actors/hub.ts'
import { changesFile, SNAPSHOT_TOOLS } from '../domain/changes.ts'
import type { Row } from '../domain/row.ts'
import { report } from './log.ts'

type Intent = (target: { displayPath: string }, exec: ToolExecution, next: () => unknown) => unknown

/** The events of the host's file tools, whose package is no dependency of ours. */
declare module '@deepseek-ai/cordis' {
  interface Events {
    'fs/write-intent': Intent
    'fs/edit-intent': Intent
    'fs/observed'(target: unknown, observation: unknown, exec: ToolExecution): void
  }
}

/** A write or an edit under way. */
interface Watched {
  /** Present once it is approved. */
  row?: Row
  capture?: Capture
  stopWatching(): void
}

/** Reads the file just before and just after each approved write or edit. */
export function mountSnapshots(ctx: Context, hub: Hub): void {
  const calls = new WeakMap<ToolExecution, Watched>()

  /** A throw in one of these listeners would fail the agent's write. */
  function step(exec: ToolExecution, work: (call: Watched) => void): void {
    try {
      const call = calls.get(exec)
      if (call) work(call)
    } catch (error) {
      calls.delete(exec)
      report('a snapshot could not be taken', error)
    }
  }

  function watch(exec: ToolExecution, sessionId: string): void {
    const call: Watched = {
      // Only for the length of the call, since frames are built only while somebody listens.
      stopWatching: hub.frames.subscribe((frame) => {
        const row = frame.type === 'row' ? frame.row : undefined
        if (row?.sessionId === sessionId && row.callId === exec.callId && changesFile(row)) call.row = row
      }),
    }
    calls.set(exec, call)
  }

  const beforeWrite: Intent = ({ displayPath }, exec, next) => {
    step(exec, (call) => {
      call.stopWatching()
      if (call.row) call.capture = captureBefore(displayPath)
    })
    return next()
  }

  ctx.on(
    'tools/pre-execute',
    (exec, next) => {
      if (exec.agent && SNAPSHOT_TOOLS.includes(exec.name)) watch(exec, exec.agent.session.id)
      return next()
    },
    { prepend: true },
  )
  // Prepended, since the host's own listener does not delegate.
  ctx.on('fs/write-intent', beforeWrite, { prepend: true })
  ctx.on('fs/edit-intent', beforeWrite, { prepend: true })
  // Right after the write, so that what a later hook does, be it a formatter or a veto, is not taken for the call's.
  ctx.on('fs/observed', (_target, _observation, exec) => {
    step(exec, (call) => (call.capture &&= captureAfter(call.capture)))
  })
  ctx.on('tools/result', (exec, result) => {
    step(exec, (call) => {
      call.stopWatching()
      // A tool that succeeded without those events wrote in a way that we cannot follow.
      if (call.row && (result.isError || call.capture?.after !== undefined)) hub.changes.record(call.row, call.capture)
    })
  })
}
