import { execFileSync } from 'node:child_process'
import { hash, randomUUID } from 'node:crypto'
import * as fs from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { commitFiles, treeOf, writeFile } from '../../../dev/rig/files.ts'
import { Checkpoints } from '../../../src/actors/checkpoints/checkpoints.ts'
import { storageRoot } from '../../../src/storage/layout.ts'
import { classify } from '../../../src/workers/classifier/index.ts'

// The engine with its real workers, the real classifier and the system's git, driven as the plugin drives it.

export const isPosix = process.platform !== 'win32'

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
  const checkpoints = new Checkpoints({
    root,
    dshHome,
    settings: { view: () => ({ settings }) },
    frames: { publish: () => undefined },
    refuse: async (operation) => void refused.push(operation),
    liftRefusal: async (operation) => void lifted.push(operation),
    ...options,
  })
  return { checkpoints, settings, refused, lifted, root, dshHome }
}

/** A session with an agent whose calls really run in `workspace`. */
export function openSession({ checkpoints, dshHome }, workspace, session = randomUUID()) {
  const at = (name) => join(workspace, name)
  const classified = (tool, args) => classify({ tool, args, cwd: workspace, home: homedir(), dshHome })
  const sh = (command) => execFileSync('bash', ['-c', command], { cwd: workspace, encoding: 'utf8', stdio: 'pipe' })

  /** The checkpoints that a decision has asked for, by their call. Each goes on with that call if it then runs. */
  const decided = new Map()
  function checkpointOf(toolName, args) {
    const common = { sessionId: session, topSessionId: session, turn: 1, workspace, cwd: workspace }
    const facts = { ...common, toolName, args, callId: randomUUID() }
    const call = { facts, checkpoint: checkpoints.forCall(() => facts) }
    const key = JSON.stringify([toolName, args])
    decided.set(key, decided.get(key) ?? call)
    return { ...decided.get(key), forget: () => decided.delete(key) }
  }

  /** Starts a call. With `asked` it is one that the person has approved. */
  async function begin(toolName, args, { asked, ...more } = {}) {
    const { facts, checkpoint, forget } = checkpointOf(toolName, args)
    forget()
    Object.assign(facts, more)
    const row = asked && { id: randomUUID(), identity: 'a'.repeat(64), argsSummary: 'summary' }
    if (asked) await checkpoint.discardSaved()
    await checkpoint.begin(classified(toolName, args), row || undefined)
    return { checkpoint, ref: row ? { session, id: row.id } : { session, callId: facts.callId } }
  }

  async function call(toolName, args, act, facts) {
    const { checkpoint, ref } = await begin(toolName, args, facts)
    await act()
    await checkpoint.finish()
    return ref
  }

  return {
    session,
    workspace,
    cwd: workspace,
    at,
    sh,
    put: (name, contents) => writeFile(at(name), contents),
    begin,
    get: (name) => fs.readFileSync(at(name), 'utf8'),
    tree: () => treeOf(workspace, { withGit: false }),
    exactTree: () => exactTreeOf(workspace),
    commitAll: () => commitFiles(workspace),
    shell: (command, facts) => call('bash', { command }, () => sh(command), facts),
    /** A command that the classifier cannot see into. */
    script: (act, facts) => call('bash', { command: 'some-tool' }, act, facts),
    write: (name, content, facts) =>
      call('write', { file_path: name, content }, () => writeFile(at(name), content), facts),
    patch: (input, act, facts) => call('apply_patch', { input }, act, facts),
    checkpointOf: (toolName, args) => checkpointOf(toolName, args).checkpoint,
    secure: (command) =>
      checkpointOf('bash', { command }).checkpoint.saveBeforeDeciding(classified('bash', { command }), {}),
    stake(command) {
      const call = { sessionId: session, toolName: 'bash', args: { command }, workspace, cwd: workspace }
      return checkpoints.forCall(() => call).estimateLoss(classified('bash', { command }))
    },
    checkpoint: async (ref) => (await checkpoints.list(ref)).turns[0]?.calls[0],
  }
}
