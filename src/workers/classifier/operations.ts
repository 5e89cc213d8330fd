import type { FileChange, Operation } from '../../domain/operation.ts'
import { access } from './paths/access.ts'
import { lossOf } from './paths/targets.ts'
import { FILE_RULES } from './rules/files.ts'
import type { Scope } from './scope.ts'
import { reportPrinted } from './secret-flow.ts'
import type { Word } from './word.ts'

// A tool is judged in the same way whether the model calls it or a program in code mode does.

const ACCESS_BY_ACTION = { replace: 'overwrite', edit: 'edit', delete: 'delete' } as const

/** Judges what a file tool does to one file. */
export function changeFile(scope: Scope, { path, action, span, moved }: FileChange): void {
  const file = { text: path, span }
  access(scope, file, ACCESS_BY_ACTION[action])
  if (action === 'delete' && !moved)
    scope.report(FILE_RULES.remove, span, { namedFilesOnly: true, ...lossOf(scope, [file]) })
}

/** Judges a place that a reading tool is given. */
export function readPlace(scope: Scope, place: Word, kind: Extract<Operation, { kind: 'read' }>['access']): void {
  scope.scan.asCommand((running) => {
    access(scope, { ...place, glob: true }, kind)
    reportPrinted(scope, running)
  })
}
