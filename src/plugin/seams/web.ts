import type { IncomingMessage } from 'node:http'
import type { Context } from '@deepseek-ai/cordis'
import { type Admission, service } from './services.ts'

// How the host's web server admits a request, which differs between versions.

/**
 * Every host has this service, and one with a login checks it there. The web server listens before the service has read
 * its secret, and while a changed profile restarts it.
 */
export const isConnectionRunning = (ctx: Context): boolean => service(ctx, 'connection') !== undefined

/** The host's own check of a request. DSH 0.1.0-rc.8 has none for a plugin's routes. */
export function hostFence(ctx: Context): ((request: IncomingMessage) => Admission) | undefined {
  const connection = service(ctx, 'connection')
  if (connection?.admit) return connection.admit.bind(connection)
  const rejectionOf = connection?.requestRejection?.bind(connection)
  return rejectionOf && ((request) => ({ rejection: rejectionOf(request) }))
}

/** The names from `--trusted-host`, which some versions keep in both places, and the address that the host listens on. */
export function trustedHosts(ctx: Context): string[] {
  const address = service(ctx, 'webServer')?.host
  // 0.0.0.0 stands for every address, and is not one that a browser should be trusted to use.
  const bound = address === undefined || address === '0.0.0.0' ? [] : [address.includes(':') ? `[${address}]` : address]
  const named = (['webStartup', 'webRuntime'] as const).flatMap((name) => service(ctx, name)?.trustedHosts ?? [])
  return [...named, ...bound]
}
