export function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage)
  } catch {
    // Storage is blocked or full: what it would keep then holds for this window only.
  }
}
