import { healthOf } from '../health.ts'
import type { Routes } from '../http/route.ts'

export const statusRoutes: Routes = {
  'GET /health': ({ ctx, hub, session }) => healthOf(ctx, hub, session),
}
