import { rmSync } from 'node:fs'
import { pathsIn } from '../../storage/layout.ts'
import { amendmentsFolder, changesFolder, ledgerFolder, snapshotsFolder } from '../../storage/record-folders.ts'
import { segmentsIn } from '../../storage/segment.ts'
import { holdsLaterFormat } from '../../storage/tail.ts'

/** Unlinks the record in a session's folder. The folders stay, since a writer may be about to use them. */
export function clearSession(session: string): void {
  for (const path of pathsIn(snapshotsFolder(session))) rmSync(path, { force: true })
  for (const path of [changesFolder(session), amendmentsFolder(session), ledgerFolder(session)].flatMap(segmentsIn)) {
    if (!holdsLaterFormat(path)) rmSync(path, { force: true })
  }
}
