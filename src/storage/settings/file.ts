import { statSync } from 'node:fs'
import { copyFile } from 'node:fs/promises'
import { InputError, messageOf } from '../../domain/errors.ts'
import { isRecord, mergePatch, parseJson } from '../../domain/json.ts'
import { parseLayer, type ParsedLayer, type Source } from '../../domain/settings/layers.ts'
import { readText, writeDocument } from '../document.ts'
import { FORMAT, isMissing } from '../layout.ts'

export interface Reading extends ParsedLayer {
  /** Differs between any two versions of the file. */
  stamp: string
  /** Written by a later format, so it is neither used nor replaced. */
  newer?: true
}

const ABSENT: Reading = { layer: {}, errors: [], stamp: '' }

/** One layer of settings on disk. It is read again whenever the file changes, whoever changed it. */
export class SettingsFile {
  readonly path: string
  readonly #source: Source
  #last = ABSENT

  constructor(path: string, source: Source) {
    this.path = path
    this.#source = source
  }

  /** The same object for as long as the file is the same. */
  read(): Reading {
    try {
      const stats = statSync(this.path, { throwIfNoEntry: false })
      if (!stats) return ABSENT
      const stamp = `${stats.ino}:${stats.size}:${stats.ctimeMs}`
      if (stamp !== this.#last.stamp) this.#last = { stamp, ...this.#parse(readText(this.path) ?? '{}') }
      return this.#last
    } catch (error) {
      return isMissing(error) ? ABSENT : { ...ABSENT, errors: [messageOf(error)] }
    }
  }

  async update(patch: Record<string, unknown>): Promise<void> {
    const current = this.read()
    if (current.newer) throw new InputError(`${this.path} was written by a later version and is left as it is`)
    const { layer, errors } = parseLayer(mergePatch(current.layer, patch), this.#source)
    if (errors.length > 0) throw new InputError(errors.join('; '))
    // Saving keeps only what could be read, so the rest is set aside.
    if (current.errors.length > 0) await copyFile(this.path, `${this.path}.damaged-${Date.now()}`)
    await writeDocument(this.path, layer)
  }

  #parse(text: string): Omit<Reading, 'stamp'> {
    const document = parseJson(text)
    if (!isRecord(document)) return { layer: {}, errors: ['it is not a JSON object'] }
    const { v: format = FORMAT, ...settings } = document
    if (format === FORMAT) return parseLayer(settings, this.#source)
    return {
      layer: {},
      errors: [`it has format ${JSON.stringify(format)}, and this version reads ${FORMAT}`],
      newer: true,
    }
  }
}
