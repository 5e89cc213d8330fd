import { API_PATH } from '../../src/domain/wire.ts'

/** The JSON of one of the plugin's routes: a GET, or a POST of `body`. Throws unless it succeeds. */
export async function callRoute<T>(origin: string, route: string, body?: object): Promise<T> {
  const post = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }
  const response = await fetch(`${origin}${API_PATH}${route}`, body && post)
  if (!response.ok) throw new Error(`${route} answered ${response.status}: ${await response.text()}`)
  return (await response.json()) as T
}
