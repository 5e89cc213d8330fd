import {
  Component,
  type ComponentType,
  createElement,
  type ReactNode,
  useEffect,
  useRef,
  useSyncExternalStore,
} from 'react'
import { createApp, h, type Component as VueComponent, watch } from 'vue'
import ErrorBoundary from '../kit/ErrorBoundary.vue'
import type { SeatProps } from './context.ts'
import { recordFailure } from './failures.ts'
import { SEAT_SESSION, SEAT_TURN } from './session.ts'

/** Keeps a failure of the bridge itself from unmounting the host's tree. Vue's failures stop at ErrorBoundary. */
class Contained extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false }

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true }
  }

  override componentDidCatch(error: unknown): void {
    recordFailure('seat', error)
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children
  }
}

/** A React component for a host seat, which shows `view`. `useHost` may call the seat's hooks. */
export function bridge(view: VueComponent, useHost?: (props: SeatProps) => void): ComponentType<SeatProps> {
  function Mount(props: SeatProps): ReactNode {
    const element = useRef<HTMLDivElement>(null)
    useHost?.(props)
    useEffect(() => {
      if (!element.current) return
      // Hidden, so that Vue DevTools sees nothing until the `devtools` setting is on.
      const app = createApp({ devtools: { hide: true }, render: () => h(ErrorBoundary, () => h(view)) })
      app.provide(SEAT_SESSION, props.sessionId).provide(SEAT_TURN, props.turn?.turn).mount(element.current)
      return () => app.unmount()
    }, [props.sessionId, props.turn?.turn])
    return createElement('div', { ref: element, className: 'rh' })
  }
  return (props) => createElement(Contained, null, createElement(Mount, props))
}

/** A React component that shows the reactive `text` bare, so that it has the host's own font. */
export function bridgeText(text: () => string): ComponentType<SeatProps> {
  const subscribe = (redraw: () => void): (() => void) => watch(text, redraw)
  return () => useSyncExternalStore(subscribe, text)
}
