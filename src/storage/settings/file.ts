import { copyFileSync, statSync } from 'node:fs'
import { causeText } from '../../domain/causes.ts'
import { InputError, messageOf } from '../../domain/errors.ts'
import { isRecord, mergePatch, parseJson } from '../../domain/json.ts'
import { parseLayer, type ParsedLayer, type SettingSource } from '../../domain/settings/layers.ts'
import { documentText, readText } from '../document.ts'
import { editFile } from '../edit-file.ts'
import { FORMAT, isMissing } from '../layout.ts'
import { patchBrokenJson, readBrokenJson } from './broken-json.ts'

interface ParsedFile extends ParsedLayer {
  /** A file of a later format is neither used nor replaced. */
  isLaterFormat?: true
}

export interface FileVersion extends ParsedFile {
  /** This differs between any two versions of the file. */
  stamp: string
}

const ABSENT: FileVersion = { layer: {}, errors: [], stamp: '' }

/** One layer of settings on disk. It is read again whenever the file changes, whoever changed it. */
export class SettingsFile {
  readonly path: string
  readonly #source: SettingSource
  #last = ABSENT

  constructor(path: string, source: SettingSource) {
    this.path = path
    this.#source = source
  }

  /** Returns the same object for as long as the file is the same. */
  read(): FileVersion {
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

  update(patch: Record<string, unknown>): Promise<void> {
    // An empty file holds nothing that a save could lose.
    return editFile(this.path, (text) => this.#patch(text?.trim() ? text : '{}', patch))
  }

  #patch(text: string, patch: Record<string, unknown>): string {
    const current = this.#parse(text)
    if (current.isLaterFormat) throw new InputError(`${this.path} ${causeText('laterVersion')}`)
    const { layer, errors } = parseLayer(mergePatch(current.layer, patch), this.#source)
    if (errors.length > 0) throw new InputError(errors.join('; '))
    return current.errors.length === 0 ? documentText(layer) : this.#patchDamaged(text, patch, current.errors)
  }

  /** What cannot be read may be meant as a restriction, so it stays in the file, and so does its warning. */
  #patchDamaged(text: string, patch: Record<string, unknown>, errors: string[]): string {
    const document = parseJson(text)
    const patched = isRecord(document)
      ? documentText(mergePatch(document, patch) as object)
      : patchBrokenJson(text, patch)
    if (patched === undefined) {
      const cause = `${this.path}: ${errors.join('; ')}`
      throw new InputError(causeText('nothingSaved', cause))
    }
    const replacesUnreadablePart = this.#parse(patched).errors.length < errors.length
    if (replacesUnreadablePart) copyFileSync(this.path, `${this.path}.damaged-${Date.now()}`)
    return patched
  }

  #parse(text: string): ParsedFile {
    const document = parseJson(text)
    if (document !== undefined) return this.#parseDocument(document)
    // The rest of the file still applies, so that one stray comma does not switch off the guard or an always-ask rule.
    const { value, error } = readBrokenJson(text)
    const readable = this.#parseDocument(isRecord(value) ? value : {})
    return { ...readable, errors: [error, ...readable.errors] }
  }

  #parseDocument(document: unknown): ParsedFile {
    if (!isRecord(document)) return { layer: {}, errors: [causeText('notAnObject')] }
    const { v: format = FORMAT, ...settings } = document
    if (format === FORMAT) return parseLayer(settings, this.#source)
    const error = causeText('otherFormat', JSON.stringify(format), FORMAT)
    return { layer: {}, errors: [error], isLaterFormat: true }
  }
}
