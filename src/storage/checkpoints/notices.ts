import { rmSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { parseJson } from '../../domain/json.ts'
import { readText, writeDocument } from '../document.ts'
import { noticesFolder, pathsIn, randomName, sessionFolder } from '../layout.ts'

const NoticeSchema = v.object({ text: v.string() })

export interface Notice {
  text: string
  /** Call it once the agent has the text. */
  dismiss(): void
}

const noticeAt = (path: string, text: string): Notice => ({ text, dismiss: () => rmSync(path, { force: true }) })

/** What agents have yet to be told. On disk, since the session may not be loaded, and the host may restart first. */
export class Notices {
  readonly #root: string
  #lastTs = 0

  constructor(root: string) {
    this.#root = root
  }

  async add(sessionId: string, text: string): Promise<Notice> {
    this.#lastTs = Math.max(Date.now(), this.#lastTs + 1)
    const path = join(this.#folderOf(sessionId), `${this.#lastTs}-${randomName()}.json`)
    await writeDocument(path, { text })
    return noticeAt(path, text)
  }

  /** Oldest first. */
  waiting(sessionId: string): Notice[] {
    const folder = this.#folderOf(sessionId)
    const paths = pathsIn(folder).filter((path) => path.endsWith('.json'))
    return paths.flatMap((path) => {
      const notice = parseJson(readText(path) ?? '')
      return v.is(NoticeSchema, notice) ? noticeAt(path, notice.text) : []
    })
  }

  #folderOf(sessionId: string): string {
    return noticesFolder(sessionFolder(this.#root, sessionId))
  }
}
