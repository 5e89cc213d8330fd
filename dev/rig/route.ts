import { API_PATH } from '../../src/domain/wire.ts'
import type { Login } from './channel.ts'

/** The JSON of one of the plugin's routes: a GET, or a POST of `body`. Throws unless it succeeds. */
export async function callRoute<T>({ origin, headers }: Login, route: string, body?: object): Promise<T> {
  const post = {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  }
  const response = await fetch(`${origin}${API_PATH}${route}`, body ? post : { headers })
  if (!response.ok) throw new Error(`${route} answered ${response.status}: ${await response.text()}`)
  return (await response.json()) as T
}
