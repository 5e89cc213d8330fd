import { unlessThrown } from '../../domain/errors.ts'
import { checkTimeZone } from '../../workers/ledger/query.ts'
import { healthOf, type HealthSources } from '../health.ts'
import type { Routes } from '../http/route.ts'
import { approvalRoutes } from './approvals.ts'
import { checkpointRoutes, type CheckpointServices } from './checkpoints.ts'
import { exportRoutes } from './export.ts'
import { controlRoutes, type ControlServices } from './control.ts'
import { gateRoutes, type GateServices } from './gate.ts'
import { grantRoutes, type GrantRouteServices } from './grants.ts'
import { ledgerRoutes, type LedgerServices } from './ledger.ts'
import { memoryRoutes, type MemoryServices } from './memory.ts'
import { type ModelServices, modelTestRoutes } from './model-test.ts'
import { settingsRoutes, type SettingsServices } from './settings.ts'
import { type FrameSource, streamRoutes } from './stream.ts'

export type RouteServices = CheckpointServices &
  ControlServices &
  FrameSource &
  GateServices &
  GrantRouteServices &
  HealthSources &
  LedgerServices &
  MemoryServices &
  ModelServices &
  SettingsServices

export const ROUTES: Routes<RouteServices> = {
  ...approvalRoutes,
  ...checkpointRoutes,
  ...exportRoutes,
  ...controlRoutes,
  ...gateRoutes,
  ...grantRoutes,
  ...ledgerRoutes,
  ...memoryRoutes,
  ...modelTestRoutes,
  ...settingsRoutes,
  ...streamRoutes,
  // The status must be given even to a browser whose zone the host does not know.
  'GET /health': ({ ctx, services, session, query }) =>
    healthOf(ctx, services, { sessionId: session, timeZone: unlessThrown(() => checkTimeZone(query.timeZone)) }),
}
