import type { Routes } from '../http/route.ts'
import { approvalRoutes } from './approvals.ts'
import { changeRoutes } from './changes.ts'
import { exportRoutes } from './export.ts'
import { controlRoutes } from './control.ts'
import { gateRoutes } from './gate.ts'
import { grantRoutes } from './grants.ts'
import { ledgerRoutes } from './ledger.ts'
import { memoryRoutes } from './memory.ts'
import { modelTestRoutes } from './model-test.ts'
import { settingsRoutes } from './settings.ts'
import { statusRoutes } from './status.ts'
import { streamRoutes } from './stream.ts'

export const ROUTES: Routes = {
  ...approvalRoutes,
  ...changeRoutes,
  ...exportRoutes,
  ...controlRoutes,
  ...gateRoutes,
  ...grantRoutes,
  ...ledgerRoutes,
  ...memoryRoutes,
  ...modelTestRoutes,
  ...settingsRoutes,
  ...statusRoutes,
  ...streamRoutes,
}
