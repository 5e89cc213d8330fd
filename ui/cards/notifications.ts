import { ref, watch } from 'vue'
import type { LiveApproval } from '../../src/domain/wire.ts'
import { AI_RISK_BADGES, headlineOf, reasonSentence } from '../approval/words.ts'
import { openSession } from '../host/seats.ts'
import { host, sessionTitle } from '../host/state.ts'
import { say } from '../i18n.ts'
import { visibleText } from '../kit/visible.ts'
import { mainSettings } from '../server/config.ts'
import { useMirror } from '../server/mirror.ts'
import { enteredAt, isWaiting } from './current.ts'
import { t } from './strings.ts'
import { subagentName } from '../../src/domain/guard.ts'

/** A page that is not a secure context has no notifications at all. */
const readPermission = (): NotificationPermission => ('Notification' in globalThis ? Notification.permission : 'denied')

export const permission = ref(readPermission())

/** Call this from a click, since browsers show their permission prompt only then. */
export async function requestPermission(): Promise<void> {
  permission.value = await Notification.requestPermission()
}

function adviceOf(approval: LiveApproval): string {
  const { aiRisk, aiReason, findings } = approval
  const risk = aiRisk && say(AI_RISK_BADGES[aiRisk].label)
  const reason = aiReason || (findings[0] ? say(findings[0].message) : reasonSentence(approval))
  return [risk, reason].filter(Boolean).join(' · ')
}

function notify(approval: LiveApproval): Notification {
  const asker = approval.subagent ? `${say(subagentName(approval.subagent.label))} · ` : ''
  const notification = new Notification(`${t.waiting} · ${sessionTitle(approval.sessionId)}`, {
    body: `${adviceOf(approval)}\n${visibleText(`${asker}${approval.toolName}: ${headlineOf(approval)}`)}`,
    // The shared tag makes several windows show one notification instead of one each.
    tag: approval.id,
    silent: document.hasFocus() && approval.sessionId === host.sessionId,
  })
  notification.onclick = () => {
    focus()
    openSession(approval.sessionId)
  }
  return notification
}

/** Sends a notification when a request starts to wait, and closes it when the request is decided. */
export function notifyWhenWaiting(): void {
  const sent = new Map<string, Notification | undefined>()
  watch(
    useMirror(({ live }) => live),
    (live) => {
      const waiting = live.filter(isWaiting)
      for (const [id, notification] of sent) {
        if (waiting.some((approval) => approval.id === id)) continue
        notification?.close()
        sent.delete(id)
      }
      permission.value = readPermission()
      const wanted = mainSettings.value.notifications && permission.value === 'granted'
      for (const approval of waiting.filter(({ id }) => !sent.has(id))) {
        const beganAfterPageLoad = enteredAt(approval) > performance.timeOrigin
        sent.set(approval.id, wanted && beganAfterPageLoad ? notify(approval) : undefined)
      }
    },
  )
}
