import * as v from 'valibot'

const LocalizedSchema = v.object({ en: v.string(), zh: v.string() })

/** For a problem that comes from another process, over HTTP or in a file. */
export const ProblemSchema = v.object({
  id: v.string(),
  severity: v.picklist(['error', 'warning']),
  message: LocalizedSchema,
  advice: LocalizedSchema,
})
