export const name = 'dsh-review-hub'

export function apply(): void {
  // The chain is not mounted yet, so the host asks the person as usual.
}
