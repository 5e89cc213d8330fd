import { execFileSync } from 'node:child_process'
import { hash, randomUUID } from 'node:crypto'
import * as fs from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { dirname, join, relative } from 'node:path'
import { Changes } from '../../../src/actors/changes/changes.ts'
import { operationOf } from '../../../src/domain/operation.ts'
import { storageRoot } from '../../../src/storage/layout.ts'
import { classify } from '../../../src/workers/classifier/index.ts'

// The engine with its real workers, the real classifier and the system's git, driven as the plugin drives it.

export const isPosix = process.platform !== 'win32'

export const newFolder = () => fs.realpathSync.native(fs.mkdtempSync(join(tmpdir(), 'review-hub-test-')))

/** Every file and link below `folder`, with what an undo must bring back of it. */
export function treeOf(folder, { withGit = false } = {}) {
  const tree = {}
  for (const entry of fs.readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name)
    const name = relative(folder, path).replaceAll('\\', '/')
    if (entry.isDirectory() || (!withGit && name.split('/').includes('.git'))) continue
    if (entry.isSymbolicLink()) tree[name] = `-> ${fs.readlinkSync(path)}`
    else tree[name] = (fs.statSync(path).mode & 0o100 ? '(runs) ' : '') + fs.readFileSync(path, 'latin1')
  }
  return tree
}

/** Every path below `folder` but `.git` and dependencies, with its whole mode and its bytes, whatever its name's encoding. */
export function exactTreeOf(folder) {
  const tree = {}
  function visit(path, name) {
    const stats = fs.lstatSync(path)
    const mode = (stats.mode & 0o7777).toString(8)
    if (stats.isSymbolicLink()) tree[name] = `-> ${fs.readlinkSync(path)}`
    else if (stats.isFile())
      tree[name] =
        `${mode} ${stats.size > 1000 ? hash('sha1', fs.readFileSync(path)) : fs.readFileSync(path, 'latin1')}`
    else {
      tree[`${name}/`] = mode
      for (const entry of fs.readdirSync(path, 'buffer')) {
        const text = entry.toString('latin1')
        if (text !== '.git' && text !== 'node_modules')
          visit(Buffer.concat([path, Buffer.from('/'), entry]), `${name}/${text}`)
      }
    }
  }
  visit(Buffer.from(folder), '.')
  return tree
}

/** One storage folder with an engine on it. `settings` may be changed at any time. */
export function openEngine(dshHome, options = {}) {
  const settings = { checkpoints: true, checkpointMaxMb: 2048, retentionDays: 90 }
  const refused = []
  const lifted = []
  const root = storageRoot(dshHome)
  const changes = new Changes({
    root,
    dshHome,
    settings: { view: () => ({ settings }) },
    frames: { publish: () => undefined },
    refuse: async (operation) => void refused.push(operation),
    liftRefusal: async (operation) => void lifted.push(operation),
    checkpointWaitMs: 40_000,
    ...options,
  })
  return { changes, settings, refused, lifted, root, dshHome }
}

/** A session with an agent whose calls really run in `workspace`. */
export function openSession({ changes, dshHome }, workspace, session = randomUUID()) {
  const at = (name) => join(workspace, name)
  const classified = (tool, args) => classify({ tool, args, cwd: workspace, home: homedir(), dshHome })
  const sh = (command) => execFileSync('bash', ['-c', command], { cwd: workspace, encoding: 'utf8', stdio: 'pipe' })

  function put(name, contents) {
    fs.mkdirSync(dirname(at(name)), { recursive: true })
    fs.writeFileSync(at(name), contents)
  }

  /** Starts a call. With `asked` it is one that the person has approved. */
  async function begin(toolName, args, { asked, ...facts } = {}) {
    const callId = facts.callId ?? randomUUID()
    const operation = operationOf(toolName, args)
    const classification = classified(toolName, args)
    const common = { sessionId: session, topSessionId: session, turn: 1, workspace, cwd: workspace }
    const watched = changes.watch({ ...common, callId, toolName, operation, args, classification, ...facts })
    const row = asked && { id: randomUUID(), identity: 'a'.repeat(64), argsSummary: 'summary', decidedBy: 'human' }
    await watched.start(row || undefined)
    return { watched, ref: row ? { session, id: row.id } : { session, callId } }
  }

  async function call(toolName, args, act, facts) {
    const { watched, ref } = await begin(toolName, args, facts)
    await act()
    await watched.finish()
    return ref
  }

  const asCall = (command) => ({
    sessionId: session,
    callKey: randomUUID(),
    toolName: 'bash',
    args: { command },
    workspace,
    cwd: workspace,
    classification: classified('bash', { command }),
  })
  return {
    session,
    workspace,
    cwd: workspace,
    at,
    sh,
    put,
    begin,
    get: (name) => fs.readFileSync(at(name), 'utf8'),
    tree: () => treeOf(workspace),
    exactTree: () => exactTreeOf(workspace),
    commitAll: () => sh('git init -q . && git add -A && git -c user.name=T -c user.email=t@example.com commit -qm all'),
    shell: (command, facts) => call('bash', { command }, () => sh(command), facts),
    /** A command that the classifier cannot see into. */
    script: (act, facts) => call('bash', { command: 'some-tool' }, act, facts),
    write: (name, content, facts) => call('write', { file_path: name, content }, () => put(name, content), facts),
    patch: (input, act, facts) => call('apply_patch', { input }, act, facts),
    secure: (command) => changes.secure(asCall(command)),
    stake: (command) => changes.stakeOf(asCall(command)),
    checkpoint: async (ref) => (await changes.checkpoints(ref)).turns[0]?.calls[0],
  }
}
