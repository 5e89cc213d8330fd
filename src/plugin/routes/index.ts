import type { Routes } from '../http/route.ts'
import { approvalRoutes } from './approvals.ts'
import { ledgerRoutes } from './ledger.ts'
import { memoryRoutes } from './memory.ts'
import { settingsRoutes } from './settings.ts'
import { statusRoutes } from './status.ts'
import { streamRoutes } from './stream.ts'

export const ROUTES: Routes = {
  ...approvalRoutes,
  ...ledgerRoutes,
  ...memoryRoutes,
  ...settingsRoutes,
  ...statusRoutes,
  ...streamRoutes,
}
