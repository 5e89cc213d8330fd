import { pipeline } from 'node:stream/promises'
import type { Ledger } from '../../actors/ledger/ledger.ts'
import { exportFormat, exportRows } from '../../reports/export.ts'
import { safeName } from '../../storage/layout.ts'
import type { Routes } from '../http/route.ts'

const CONTENT_TYPES = { csv: 'text/csv; charset=utf-8', json: 'application/json; charset=utf-8' }

export const exportRoutes: Routes<{ ledger: Ledger }> = {
  'GET /export': async ({ services, query, session, res, closing }) => {
    const format = exportFormat(query.format ?? 'csv')
    const chunks = await exportRows(services.ledger, format, { session })
    const name = `review-hub-${session === undefined ? 'all' : safeName(session)}.${format}`
    res.writeHead(200, {
      'content-type': CONTENT_TYPES[format],
      'content-disposition': `attachment; filename="${name}"`,
    })
    await pipeline(chunks, res, { signal: closing })
  },
}
