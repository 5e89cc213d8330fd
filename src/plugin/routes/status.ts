import { healthOf, type HealthParts } from '../health.ts'
import type { Routes } from '../http/route.ts'

export const statusRoutes: Routes<HealthParts> = {
  'GET /health': ({ ctx, hub, session }) => healthOf(ctx, hub, session),
}
