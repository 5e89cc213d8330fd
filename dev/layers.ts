// The linter enforces this list, and the architecture page shows it.

export interface Layer {
  folder: string
  holds: string
  mayImport: string[]
  inBrowser?: true
  knowsHost?: true
}

const BELOW_ACTORS = ['src/domain', 'src/machines', 'src/storage', 'src/workers']

export const LAYERS: Layer[] = [
  {
    folder: 'src/domain',
    holds: 'types, settings, policy, masking, prompts and texts, with no I/O',
    mayImport: [],
    inBrowser: true,
  },
  {
    folder: 'src/machines',
    holds: 'the decision table, and statecharts whose stages are only named',
    mayImport: ['src/domain'],
    inBrowser: true,
  },
  {
    folder: 'src/storage',
    holds: 'the files: journal, memory, grants, settings, cache and checkpoints',
    mayImport: ['src/domain'],
  },
  {
    folder: 'src/workers',
    holds: 'what runs off the host’s thread: thin `*.worker.ts` entries over plain functions',
    mayImport: ['src/domain', 'src/storage'],
  },
  {
    folder: 'src/workers/tuning',
    holds: 'the replay of the ledger through the real AI gate',
    mayImport: ['src/domain', 'src/storage', 'src/workers', 'src/actors/gate'],
  },
  {
    folder: 'src/actors',
    holds: 'the actors and their services, one folder for each feature, and the `Hub` that owns them',
    mayImport: BELOW_ACTORS,
  },
  {
    folder: 'src/reports',
    holds: 'exports and health checks, which the routes and the command line share',
    mayImport: [...BELOW_ACTORS, 'src/actors'],
  },
  {
    folder: 'src/plugin',
    holds: 'everything that knows DSH: tool calls, the host’s services, the model adapter, routes and disposal',
    mayImport: [...BELOW_ACTORS, 'src/actors', 'src/reports'],
    knowsHost: true,
  },
  { folder: 'src/cli', holds: 'the command line', mayImport: [...BELOW_ACTORS, 'src/actors', 'src/reports'] },
  {
    folder: 'ui',
    holds: 'the Vue panel, grouped by feature, behind one React bridge',
    mayImport: ['src/domain', 'src/machines'],
    inBrowser: true,
  },
]

const GIT_FOLDER = 'src/storage/checkpoints/git/'

/** Says what is wrong if `file` may not import `imported`. Both are paths from the project's root. */
export function layerViolation(file: string, imported: string): string | undefined {
  if (imported.startsWith(GIT_FOLDER) && !file.startsWith(GIT_FOLDER) && imported !== `${GIT_FOLDER}index.ts`) {
    return `Only index.ts of ${GIT_FOLDER} may be imported from outside.`
  }
  if (imported === 'src/actors/hub.ts' && file !== 'src/plugin/mount.ts') {
    return 'Only src/plugin/mount.ts knows the hub. Name the services that this file needs in an interface.'
  }
  // The last match is the most specific one.
  const layer = LAYERS.findLast(({ folder }) => file.startsWith(`${folder}/`))
  if (!layer) return `${file} is in no layer. Add its folder to dev/layers.ts.`
  const isAllowed = [layer.folder, ...layer.mayImport].some((folder) => imported.startsWith(`${folder}/`))
  if (isAllowed || imported === 'package.json') return undefined
  return `${layer.folder} may import only: ${layer.mayImport.join(', ') || 'itself'}.`
}
