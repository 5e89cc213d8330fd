import { onMounted, onUnmounted, type Ref, ref, type ShallowRef } from 'vue'
import { useListener } from '../kit/page.ts'

/** The cards stand in front of the chat, so together they take no more of the window's height than this. */
const SHARE_OF_WINDOW = 0.2
const GAP_PX = 6

/**
 * Marks the cards in `list` that do not fit with `data-surplus`, and gives their titles. The first always fits. It works
 * on the elements, since each kind of card decides by itself whether it shows, and wraps to a height of its own.
 */
export function useSurplusCards(list: Readonly<ShallowRef<HTMLElement | null>>): Readonly<Ref<string[]>> {
  const titles = ref<string[]>([])

  function measure(): void {
    const cards = [...(list.value?.querySelectorAll<HTMLElement>(':scope > [aria-label]') ?? [])]
    let height = 0
    const surplus = cards.filter((card, index) => {
      height += card.offsetHeight + GAP_PX
      return card.toggleAttribute('data-surplus', index > 0 && height > innerHeight * SHARE_OF_WINDOW)
    })
    titles.value = surplus.map(({ ariaLabel }) => ariaLabel ?? '')
  }

  const changes = new MutationObserver(measure)
  // The marks change the list's size, and a change from within this callback would be reported as an error of the page.
  const sizes = new ResizeObserver(() => requestAnimationFrame(measure))
  onMounted(() => {
    if (!list.value) return
    changes.observe(list.value, { childList: true, subtree: true, characterData: true })
    sizes.observe(list.value)
  })
  onUnmounted(() => [changes, sizes].forEach((observer) => observer.disconnect()))
  useListener(window, 'resize', measure)
  return titles
}
