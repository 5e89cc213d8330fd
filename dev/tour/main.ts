import { once } from 'node:events'
import { parseArgs } from 'node:util'
import { messageOf } from '../../src/domain/errors.ts'
import { Host } from '../rig/host.ts'
import { installDsh } from '../rig/dsh.ts'
import { prepareTemplate } from '../rig/install.ts'
import { framesOf } from '../rig/stream.ts'
import { describe } from './describe.ts'
import { playTour, TOUR_TITLE } from './tour.ts'

const USAGE = `Usage: npm start [-- --once | --live]

Runs the plugin in a real DSH with a throwaway home, and plays a short tour with a scripted model.

  --once   answer every question of the tour, print the decisions and exit
  --live   play nothing, and use the real model with your DEEPSEEK_API_KEY

It installs DSH 0.2.1-rc.2 for itself. DSH_BIN names another dsh command to run instead.`

interface Flags {
  once?: boolean
  live?: boolean
  help?: boolean
}

function refuse(message: string): never {
  console.error(`${message}\n\n${USAGE}`)
  process.exit(2)
}

function readFlags(): Flags {
  const flag = { type: 'boolean' } as const
  try {
    return parseArgs({ options: { once: flag, live: flag, help: { ...flag, short: 'h' } } }).values
  } catch (error) {
    refuse(messageOf(error))
  }
}

async function printDecisions(stream: Response): Promise<void> {
  for await (const frame of framesOf(stream)) if (frame.type === 'row') console.log(describe(frame.row))
}

/** Leaves the host to the user, until Ctrl-C. */
async function serve(host: Host, invitation: string, stop: AbortSignal): Promise<void> {
  const stream = await host.fetch('/stream')
  console.log(`\nOpen ${host.url}\n${invitation}`)
  console.log(`Ctrl-C stops the host and removes ${host.root}, with its home and its workspace.\n`)
  // The stream breaks when the host goes, which is reported below.
  printDecisions(stream).catch(() => undefined)
  const code = await Promise.race([host.process.exited, stop.aborted || once(stop, 'abort')])
  if (!stop.aborted) throw new Error(`The host exited (${JSON.stringify(code)}). Its output:\n${host.process.output}`)
}

async function run(host: Host, flags: Flags, stop: AbortSignal): Promise<void> {
  console.error(`Starting DSH ${host.dsh.version}…`)
  stop.addEventListener('abort', () => void host.stop())
  await host.start()
  if (flags.live) {
    await host.addWorkspace()
    return serve(host, 'The model is real, and its calls are billed to your key.', stop)
  }
  await playTour(host, flags.once ? 'refuse' : 'wait')
  if (!flags.once) await serve(host, `Then pick "${TOUR_TITLE}" in the sidebar.`, stop)
}

const flags = readFlags()
if (flags.help) {
  console.log(USAGE)
  process.exit(0)
}
if (flags.once && flags.live) refuse('--once ends the tour and --live plays none, so pick one.')
if (flags.live && !process.env.DEEPSEEK_API_KEY?.trim()) refuse('--live needs your key in DEEPSEEK_API_KEY.')

// The listeners stay, since one Ctrl-C arrives three times: from the terminal, from npm and from the launcher.
const interrupt = new AbortController()
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => interrupt.abort())

let host: Host | undefined
try {
  host = await Host.create(await prepareTemplate(installDsh, interrupt.signal), { live: flags.live })
  await run(host, flags, interrupt.signal)
} catch (error) {
  if (!interrupt.signal.aborted) console.error(messageOf(error))
  process.exitCode = interrupt.signal.aborted ? 130 : 1
} finally {
  await host?.dispose()
}
