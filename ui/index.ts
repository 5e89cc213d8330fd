export const inject = ['slots', 'locale']

export function apply(): void {
  // No seat is taken yet.
}
