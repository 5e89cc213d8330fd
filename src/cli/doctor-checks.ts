import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname } from 'node:path'
import manifest from '../../package.json' with { type: 'json' }
import { checkpointStatus } from '../actors/checkpoints/standalone.ts'
import { Classifier } from '../actors/classifier/classifier.ts'
import { Ledger } from '../actors/ledger/ledger.ts'
import type { CheckpointSpace } from '../domain/checkpoints/saving.ts'
import { messageOf } from '../domain/errors.ts'
import { shellCall } from '../domain/operation.ts'
import { problem } from '../domain/problems/index.ts'
import type { ProjectRulesReading } from '../domain/project-rules.ts'
import { DEFAULTS } from '../domain/settings/schema.ts'
import type { Health, PoolStatus, Problem } from '../domain/wire.ts'
import { fileProblems, ledgerProblems, projectRulesProblems, workerProblems } from '../reports/health-checks.ts'
import { readHostFindings } from '../storage/host-findings.ts'
import { Journal } from '../storage/journal.ts'
import { storageRoot } from '../storage/layout.ts'
import { probeStorage } from '../storage/probe.ts'
import { type Profile, profileFolders, readProfile } from '../storage/profiles.ts'
import { readProjectRules } from '../storage/project-rules.ts'
import { SettingsStore } from '../storage/settings/store.ts'
import { askRunningHost, type HostAnswer } from './ask-host.ts'
import { isSupportedNode } from './node-version.ts'

const DEADLINE_MS = 20_000

interface DoctorOptions {
  dshHome: string
  /** Absent means all of them. */
  profile?: string
  /** The project whose rules and checkpoints are checked. */
  workspace?: string
  url?: URL
}

export interface DoctorFinding extends Problem {
  /** Present when it was not checked now, but saved by the latest host of this profile at this time. */
  savedBy?: { profile: string; ts: number }
}

export interface Diagnosis extends Pick<Health, 'ok' | 'version' | 'storage' | 'workers'> {
  problems: DoctorFinding[]
  dshHome: string
  profiles: Pick<Profile, 'name' | 'installed' | 'disabledBy'>[]
  /** Absent when it could not be measured. */
  checkpoints?: CheckpointSpace
  project?: { workspace: string; rules: ProjectRulesReading }
  /** Present when a running host was named, and answered. */
  host?: HostAnswer['host']
}

function nodeProblems(version: string): Problem[] {
  return isSupportedNode(version) ? [] : [problem('node', version)]
}

function profileProblems(profiles: Profile[], { dshHome, profile }: DoctorOptions): Problem[] {
  const installed = profiles.filter((each) => each.installed)
  const where = profile ? `the profile ${profile} of ${dshHome}` : `any profile of ${dshHome}`
  return [
    ...(installed.length === 0 ? [problem('not-installed', where)] : []),
    ...installed.flatMap(({ disabledBy }) => (disabledBy ? [problem('disabled', disabledBy)] : [])),
    // Other approval plugins matter only in profiles where this one is installed.
    ...(installed.length > 0 ? installed : profiles).flatMap(({ problems }) => problems),
    ...(installed.length > 0 ? installed.map(({ config }) => config) : [undefined]).flatMap((config) =>
      fileProblems(dshHome, new SettingsStore(storageRoot(dshHome), config)),
    ),
  ]
}

/** The storage folder is not created for the check, since under sudo root would own it. */
const nearestExisting = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path))

async function tryWorkers(dshHome: string): Promise<{ workers: PoolStatus[]; problems: Problem[] }> {
  const classifier = new Classifier({ threads: 1, deadlineMs: DEADLINE_MS })
  const ledger = new Ledger({ root: storageRoot(dshHome), journal: new Journal(), limits: () => DEFAULTS })
  const home = homedir()
  const [problems] = await Promise.all([
    ledgerProblems(ledger),
    // A worker that fails says so in its pool's status.
    classifier.run({ ...shellCall('true'), cwd: home, home, dshHome }).catch(() => undefined),
  ])
  const workers = [classifier.status, ledger.status]
  await Promise.all([classifier.close(), ledger.close()])
  return { workers, problems: [...workerProblems(workers), ...problems] }
}

/** What another version of the plugin found is left out, since an upgrade is the usual cure. */
function savedFindings(dshHome: string, profiles: Diagnosis['profiles']): DoctorFinding[] {
  return profiles.flatMap(({ name, installed, disabledBy }) => {
    const saved = installed && !disabledBy ? readHostFindings(storageRoot(dshHome), name) : undefined
    if (saved?.version !== manifest.version) return []
    return saved.problems.map((found) => ({ ...found, savedBy: { profile: name, ts: saved.ts } }))
  })
}

async function examineCheckpoints(
  { dshHome, workspace }: DoctorOptions,
  config: unknown,
): Promise<{ space?: CheckpointSpace; problems: Problem[] }> {
  try {
    const { space, problems } = await checkpointStatus(dshHome, workspace ?? dshHome, config)
    return { space, problems: workspace ? problems : [] }
  } catch (error) {
    return { problems: [problem('snapshots', messageOf(error))] }
  }
}

export async function examineFiles(
  options: DoctorOptions,
): Promise<Pick<Diagnosis, 'profiles' | 'storage' | 'checkpoints' | 'project' | 'problems'>> {
  const { dshHome, profile, workspace } = options
  const root = storageRoot(dshHome)
  const profiles = profileFolders(dshHome)
    .filter((folder) => !profile || basename(folder) === profile)
    .map((folder) => readProfile(dshHome, folder))
  const storageError = await probeStorage(nearestExisting(root))
  const checkpoints = await examineCheckpoints(options, profiles.find(({ installed }) => installed)?.config)
  return {
    profiles: profiles.map(({ name, installed, disabledBy }) => ({ name, installed, disabledBy })),
    storage: { path: root, writable: !storageError },
    checkpoints: checkpoints.space,
    project: workspace ? { workspace, rules: readProjectRules(workspace) } : undefined,
    problems: [
      ...profileProblems(profiles, options),
      // Checkpoints live in the storage folder, so its failure is the one cause to name.
      ...(storageError ? [problem('storage', storageError)] : checkpoints.problems),
      ...(workspace ? projectRulesProblems(workspace) : []),
    ],
  }
}

/** It leaves no file behind, and runs none of the host's code. */
export async function diagnose(options: DoctorOptions): Promise<Diagnosis> {
  const { dshHome, url } = options
  const [files, tried, live] = await Promise.all([
    examineFiles(options),
    tryWorkers(dshHome),
    url && askRunningHost(url),
  ])
  // A host that answers knows better than what one saved earlier. A broken storage folder may not be readable.
  const saved = live?.host || !files.storage.writable ? [] : savedFindings(dshHome, files.profiles)
  const found = [
    ...saved,
    ...files.problems,
    ...tried.problems,
    ...(live?.problems ?? []),
    ...nodeProblems(process.versions.node),
  ]
  // The same problem may be found for several profiles, and again by the running host.
  const problems = [...new Map(found.map((each) => [each.message.en, each])).values()]
  const ok = problems.every(({ severity }) => severity !== 'error')
  return { ok, version: manifest.version, dshHome, ...files, ...tried, ...live, problems }
}
