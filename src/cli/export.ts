import { createWriteStream, fstatSync } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { parseArgs } from 'node:util'
import { printableLines } from '../domain/printable.ts'
import { exportFormat, exportRows } from '../reports/export.ts'
import { FILE_MODE } from '../storage/layout.ts'
import type { CliCommand } from './command.ts'
import { DSH_HOME_HELP, DSH_HOME_OPTION, existingDshHome } from './dsh-home.ts'
import { warnOfOmissions, withLedger } from './stored-ledger.ts'
import { clearProgress, showProgress } from './terminal.ts'

const usage = `Usage: dsh-review-hub export [options]

Writes the ledger, newest first. No host needs to run.

  --format FORMAT   csv or json (default: json for an output named *.json, else csv)
  --json            the same as --format json
  --session ID      one session (default: all)
  --output FILE     instead of standard output; an existing file is replaced
  --dsh-home DIR    ${DSH_HOME_HELP}`

const OPTIONS = {
  ...DSH_HOME_OPTION,
  format: { type: 'string' },
  json: { type: 'boolean' },
  session: { type: 'string' },
  output: { type: 'string', short: 'o' },
} as const

async function* withEscapes(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const chunk of chunks) yield printableLines(chunk)
}

async function run(argv: string[]): Promise<number> {
  const { values } = parseArgs({ args: argv, options: OPTIONS })
  const { session, output } = values
  const format = exportFormat(values.format ?? (values.json || output?.endsWith('.json') ? 'json' : 'csv'))
  await withLedger(existingDshHome(values), async (ledger) => {
    const onProgress = (rows: number): void => {
      // Rows that go to the terminal show their own progress, and a line of it would be mixed into them.
      if (output !== undefined || !process.stdout.isTTY) showProgress(`Exported ${rows} rows…`)
    }
    const chunks = await exportRows(ledger, format, { session, onProgress })
    clearProgress()
    if (output !== undefined) await pipeline(chunks, createWriteStream(output, { mode: FILE_MODE }))
    // Only a file gets the exact text, since a pipe may end in a terminal.
    else await pipeline(fstatSync(process.stdout.fd).isFile() ? chunks : withEscapes(chunks), process.stdout)
    clearProgress()
    await warnOfOmissions(ledger, session)
  })
  return 0
}

export const command: CliCommand = { usage, run }
