// Prints the milliseconds that a fresh process takes to import and apply the plugin, once the host's services are up.
import { BenchHost } from './host.ts'

const host = await BenchHost.bare(process.argv[2] ?? '.')
const begin = performance.now()
await host.install()
process.stdout.write(String(performance.now() - begin))
await host.close()
