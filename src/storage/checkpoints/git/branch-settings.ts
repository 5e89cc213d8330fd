import { join } from 'node:path'
import * as v from 'valibot'
import { BRANCHES } from '../../../domain/checkpoints/git.ts'
import { redact } from '../../../domain/redaction.ts'
import { readSmallFile, type UserRepository } from '../../repository.ts'

// Git deletes a branch's section of its settings, which names the upstream, together with the branch. The sections are
// read here in the form in which git writes them, since to ask git would cost every call a process.

const SettingsSchema = v.array(v.tuple([v.string(), v.string()]))
type BranchSettings = v.InferOutput<typeof SettingsSchema>

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', b: '\b' }

const unquoted = (value: string): string =>
  value.replace(/\\(.)|"/g, (_, escaped?: string) => (escaped === undefined ? '' : (ESCAPES[escaped] ?? escaped)))

/** Each branch's settings as a JSON list of keys and values, by its full name. A value with a password in it is left out. */
export function readBranchSettings({ commonDir }: UserRepository): Map<string, string> {
  const found = new Map<string, BranchSettings>()
  for (const section of readSmallFile(join(commonDir, 'config')).split(/^[ \t]*\[/m)) {
    const branch = /^branch (".+?")\]/.exec(section)?.[1]
    if (branch === undefined) continue
    const name = BRANCHES + unquoted(branch)
    const settings = [...section.matchAll(/^[ \t]*([a-z][\w-]*) = (.*)/gim)]
      .map(([, key = '', value = '']): [string, string] => [key, unquoted(value.trim())])
      .filter(([, value]) => !value.includes('@') || redact(value) === value)
    if (settings.length > 0) found.set(name, [...(found.get(name) ?? []), ...settings])
  }
  return new Map([...found].map(([name, settings]) => [name, JSON.stringify(settings)]))
}

export function parseBranchSettings(text: string | null | undefined): BranchSettings {
  return v.parse(SettingsSchema, JSON.parse(text ?? '[]'))
}
