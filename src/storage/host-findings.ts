import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import * as v from 'valibot'
import { ProblemSchema } from '../domain/problems/schema.ts'
import { readDocument, writeDocument } from './document.ts'
import { isMissing, safeName } from './layout.ts'

const HostFindingsSchema = v.object({
  ts: v.pipe(v.number(), v.toDate(), v.transform(Number)),
  /** The version of the plugin that found them. */
  version: v.string(),
  problems: v.array(ProblemSchema),
})

/** What the latest host of a profile found wrong, and that the files alone do not show. */
type HostFindings = v.InferOutput<typeof HostFindingsSchema>

const fileOf = (root: string, profile: string): string => join(root, 'host-findings', `${safeName(profile)}.json`)

export function readHostFindings(root: string, profile: string): HostFindings | undefined {
  return readDocument(fileOf(root, profile), HostFindingsSchema)
}

/** A host that finds nothing leaves no file. */
export async function writeHostFindings(root: string, profile: string, findings: HostFindings): Promise<void> {
  const file = fileOf(root, profile)
  if (findings.problems.length > 0) return writeDocument(file, findings)
  await rm(file).catch((error: unknown) => {
    if (!isMissing(error)) throw error
  })
}
