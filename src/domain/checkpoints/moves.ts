/** A file's contents going from one path to another. */
export interface FileMove {
  from: string
  to: string
  /** It replaced a file, or another took the place that it left. Its two ends are then listed as two files. */
  isEntangled?: true
}

/** Gives a function from some paths to those and all that the moves tie to them. A file may have been moved several times. */
export function tiesOf(moves: FileMove[]): (paths: Iterable<string>) => Set<string> {
  const ends = moves.flatMap(({ from, to }) => [
    { path: from, other: to },
    { path: to, other: from },
  ])
  const endsByPath = Map.groupBy(ends, ({ path }) => path)
  return (paths) => {
    const tied = new Set(paths)
    // A set visits what is added during the loop.
    for (const path of tied) for (const { other } of endsByPath.get(path) ?? []) tied.add(other)
    return tied
  }
}
