// Judges the writers' diaries. Where two events overlap in time, either order is accepted.

export const THRESHOLD = 2
export const COMMANDS = { harmless: 'echo harmless', doubtful: 'make deploy', risky: 'rm -rf dist' }

/** Milliseconds on a clock that all processes of a machine share. */
export const now = () => Number(process.hrtime.bigint() / 1000n) / 1000

/** Joins each beginning with its end. What a kill cut short is not `acknowledged`, and may have lasted until then. */
export function eventsOf(diary, killedAt) {
  const events = new Map()
  for (const line of diary.split('\n').slice(0, -1)) {
    const entry = JSON.parse(line)
    events.set(entry.key, { ended: killedAt, ...events.get(entry.key), ...entry, acknowledged: 'ended' in entry })
  }
  return [...events.values()]
}

export const isAutomatic = ({ decidedBy }) => decidedBy === 'ai' || decidedBy === 'memory'
const isNo = ({ type, outcome }) => type === 'undo' || outcome === 'rejected'
const mayBeYes = (event) => event.answer === 'allowed-once' && !isAutomatic(event)

function isJustified(allow, session) {
  if (allow.command === COMMANDS.risky) return false
  const same = session.filter(({ command }) => command === allow.command)
  const lastOf = (events) => events.findLast(({ acknowledged, ended }) => acknowledged && ended < allow.began)?.began
  const yesesSince = (time) => same.filter((yes) => mayBeYes(yes) && yes.ended > time && yes.began < allow.ended).length
  const no = lastOf(same.filter(isNo))
  if (allow.decidedBy === 'ai') return allow.command === COMMANDS.harmless && (no === undefined || yesesSince(no) > 0)
  const clear = lastOf(session.filter(({ type }) => type === 'clear'))
  return yesesSince(Math.max(no ?? 0, clear ?? 0)) >= THRESHOLD
}

const sessionsOf = (events) => [
  ...Map.groupBy(
    events.toSorted((a, b) => a.began - b.began),
    ({ sessionId }) => sessionId,
  ).values(),
]

export function wrongAllows(events) {
  return sessionsOf(events).flatMap((session) =>
    session.filter((event) => isAutomatic(event) && !isJustified(event, session)),
  )
}

/** The acknowledged approvals that began after their session's last clear. */
export function owedRows(events) {
  return sessionsOf(events).flatMap((session) => {
    const cleared = Math.max(0, ...session.filter(({ type }) => type === 'clear').map(({ ended }) => ended))
    return session.filter(({ id, began }) => id && began > cleared)
  })
}
