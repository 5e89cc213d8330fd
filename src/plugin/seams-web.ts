import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'
import type { Context } from '@deepseek-ai/cordis'
import { service } from './seams.ts'

// How the host's web server admits a request, which differs between versions.

/** Whom the host has authenticated. Only hosts that can have guests give a `principal`. */
export interface Peer {
  principal?: { kind: string }
  /** Aborted when the host withdraws this peer's access. */
  signal?: AbortSignal
}

export interface Admission {
  /** The HTTP status with which the host refuses the request. */
  rejection?: number
  peer?: Peer
}

/** The newest host checks each request itself, and hands its peer to the handler. */
export interface WebServer {
  /** The address that it listens on. */
  host?: string
  register(route: {
    kind: 'prefix'
    path: string
    handler(req: IncomingMessage, res: ServerResponse, peer?: Peer): void
  }): () => void
  registerUpgrade?(route: {
    path: string
    handler(req: IncomingMessage, socket: Duplex, head: Buffer, peer?: Peer): Promise<void>
  }): () => void
}

export interface Connection {
  admit?(request: IncomingMessage): Admission
  requestRejection?(request: IncomingMessage): number | undefined
}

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
