import { nextTick, onBeforeUnmount, type ShallowRef } from 'vue'

const CONTROL = 'input, select, textarea, [role=switch]'

/**
 * A button that removes itself, as Reset does, would drop the keyboard focus to the top of the page. It goes to the
 * control of the same setting instead, or else to what held the button. The next button is not chosen, since a second
 * Enter would then remove the next item of a list.
 */
export function useFocusHandOver(button: Readonly<ShallowRef<HTMLElement | null>>): void {
  onBeforeUnmount(() => {
    if (document.activeElement !== button.value) return
    const ancestors: HTMLElement[] = []
    for (let each = button.value?.parentElement; each && !each.matches('.rh'); each = each.parentElement)
      ancestors.push(each)
    void nextTick(() => {
      const holder = ancestors.find(({ isConnected }) => isConnected)
      if (!holder || document.activeElement !== document.body) return
      const control = holder.closest('[role=group]')?.querySelector<HTMLElement>(CONTROL)
      if (!control && !holder.hasAttribute('tabindex')) holder.tabIndex = -1
      ;(control ?? holder).focus({ preventScroll: true })
    })
  })
}
