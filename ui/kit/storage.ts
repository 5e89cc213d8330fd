export function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage)
  } catch {
    // The browser's storage is blocked or full. The caller's value then lasts only as long as this window.
  }
}
