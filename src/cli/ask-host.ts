import * as v from 'valibot'
import { messageOf } from '../domain/errors.ts'
import { parseJson } from '../domain/json.ts'
import { problem } from '../domain/problems/index.ts'
import { ProblemSchema } from '../domain/problems/schema.ts'
import { API_PATH, type Problem } from '../domain/wire.ts'

const DEADLINE_MS = 20_000
const UNAUTHORIZED = 401

const HostHealthSchema = v.object({
  version: v.string(),
  features: v.record(v.string(), v.boolean()),
  answerers: v.array(v.object({ name: v.string(), position: v.picklist(['ahead', 'behind']), human: v.boolean() })),
  problems: v.array(ProblemSchema),
})
const RefusalSchema = v.object({ error: v.string() })

export interface HostAnswer {
  /** Absent when the plugin gave no status. `problems` then says why. */
  host?: Omit<v.InferOutput<typeof HostHealthSchema>, 'problems'>
  problems: Problem[]
}

/** No redirect is followed, so the token and the cookie reach only the host that the user named. */
function get(url: string, headers: Record<string, string> = {}): Promise<Response> {
  return fetch(url, { headers, redirect: 'manual', signal: AbortSignal.timeout(DEADLINE_MS) })
}

/** Trades the token for a cookie, as a browser does. A host that refuses the token sets none. */
async function logIn(base: string, token: string): Promise<Record<string, string>> {
  const response = await get(`${base}/?${new URLSearchParams({ token }).toString()}`)
  await response.body?.cancel()
  const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(';')[0])
  return { cookie: cookies.join('; ') }
}

async function readStatus({ origin, pathname, searchParams }: URL): Promise<HostAnswer> {
  const token = searchParams.get('token')
  // Behind a proxy, the address that DSH prints can have a path, and the routes are then below it.
  const base = token ? origin + pathname.replace(/\/$/, '') : origin
  const response = await get(`${base}${API_PATH}/health`, token ? await logIn(base, token) : {})
  const reply = parseJson(await response.text())
  if (response.status === UNAUTHORIZED)
    return { problems: [problem(token ? 'token-refused' : 'token-missing', origin)] }
  const health = v.safeParse(HostHealthSchema, reply)
  if (health.success) {
    const { problems, ...host } = health.output
    return { host, problems }
  }
  throw new Error(
    `HTTP ${response.status}, ${v.is(RefusalSchema, reply) ? reply.error : "without the plugin's status"}`,
  )
}

/** Asks the host at the address that `dsh web` printed for the plugin's status. */
export async function askRunningHost(address: URL): Promise<HostAnswer> {
  try {
    return await readStatus(address)
  } catch (error) {
    const cause = messageOf((error as Error).cause ?? error) || messageOf(error)
    return { problems: [problem('unreachable', `${address.origin}: ${cause}`)] }
  }
}
