import { mkdir, mkdtemp, readFile, realpath, rename, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { API_PATH } from '../../src/domain/wire.ts'
import { type Channel, type ChannelListener, logIn, type Login } from './channel.ts'
import { openRc8Channel } from './channel-rc8.ts'
import { openRemoteChannel } from './channel-remote.ts'
import { copyProfile } from './copy-profile.ts'
import type { Dsh } from './dsh.ts'
import { type Profile, removeFolder, type Template } from './install.ts'
import { ScriptedModel } from './model.ts'
import { DshProcess } from './process.ts'
import { callRoute } from './route.ts'
import { Session, type SessionOptions } from './session.ts'

/** What goes into the profile's cordis.patch.yml. */
export interface Patch {
  /** The plugin's `config`. */
  config?: unknown
  /** Unloads the plugin. */
  disabled?: boolean
  /** Further plugins, each a JavaScript file. */
  plugins?: { file: string; config?: unknown }[]
  /** Patches of the host's own entries. */
  rows?: object[]
}

export interface HostOptions extends Patch {
  /** Leaves the home empty, for a test that installs the plugin itself. */
  withoutPlugin?: boolean
  profile?: Profile
  /** Bundles that the host ships, to be switched on. */
  bundles?: string[]
  /** Keeps the user's own key, model service and home folder. */
  live?: boolean
}

/** Connects as the host's page does, in the protocol that this host speaks. Only hosts with a login have the newer one. */
export function openChannel(login: Login, listener: ChannelListener = {}): Promise<Channel> {
  return login.headers.cookie ? openRemoteChannel(login, listener) : openRc8Channel(login, listener)
}

/** The real DSH, with a throwaway home and workspace and a scripted model. */
export class Host {
  /** The folder that holds everything, and that `dispose` removes. */
  readonly root: string
  readonly home: string
  readonly workspace: string
  /** The plugin's storage folder. */
  readonly storage: string
  readonly model: ScriptedModel
  /** The `dsh` command that the next start runs. */
  dsh: Dsh
  /** The address that the host printed, with its login token. It changes with each start. */
  url = ''
  login: Login = { origin: '', headers: {} }

  readonly #options: HostOptions
  readonly #sessions = new Map<string, Session>()
  #process?: DshProcess
  #channel?: Channel

  private constructor(root: string, dsh: Dsh, model: ScriptedModel, options: HostOptions) {
    this.dsh = dsh
    this.root = root
    this.home = join(root, 'dsh-home')
    this.workspace = join(root, 'workspace')
    this.storage = join(this.home, 'storages/review-hub/v1')
    this.model = model
    this.#options = options
  }

  /** Lays out the folders; nothing runs until `start` or `runHeadless`. */
  static async create(template: Template, options: HostOptions = {}): Promise<Host> {
    const root = await realpath(await mkdtemp(join(tmpdir(), 'review-hub-')))
    const host = new Host(root, template.dsh, await ScriptedModel.start(), options)
    await Promise.all([mkdir(host.workspace), mkdir(join(root, 'user')), mkdir(join(root, 'temp'))])
    if (!options.withoutPlugin) {
      copyProfile(template.home, host.home, options.profile ?? 'web')
      await host.patch(options)
      if (options.bundles) await host.#addBundles(options.bundles)
    }
    return host
  }

  get process(): DshProcess {
    if (!this.#process) throw new Error('The host has not been started')
    return this.#process
  }

  /** What the latest run has printed. It is empty before the first. */
  get output(): string {
    return this.#process?.output ?? ''
  }

  get channel(): Channel {
    if (!this.#channel) throw new Error('The web host has not been started')
    return this.#channel
  }

  /** Replaces the profile's patch. A running host picks it up by itself, a moment later. */
  async patch({ config, disabled, plugins = [], rows = [] }: Patch): Promise<void> {
    const insert = plugins.map(({ file, config }, n) => ({ id: `extra-${n}`, name: pathToFileURL(file).href, config }))
    // JSON is valid YAML.
    await this.writePatch(JSON.stringify([{ id: 'review-hub', config, disabled }, ...rows, { insert }], null, 2))
  }

  /** The file is moved into place, since a running host might otherwise read half of it. */
  async writePatch(text: string): Promise<void> {
    // The host's file watcher drops a change that follows another within 50 ms.
    if (this.#channel) await sleep(100)
    const draft = join(this.root, 'cordis.patch.yml')
    await writeFile(draft, text)
    await rename(draft, join(this.#profileIn(this.home), 'cordis.patch.yml'))
  }

  /** Starts `dsh web`, again after a `stop`. Sessions stay usable. */
  async start({ port = '0' }: { port?: string } = {}): Promise<this> {
    const dsh = this.#spawn(['web', '--host', '127.0.0.1', '--port', port, '--no-open'])
    this.url = await dsh.waitFor('its address', () => /dsh web: (http:\S+)\s/.exec(dsh.output)?.[1])
    this.login = await logIn(this.url)
    this.#channel = await openChannel(this.login, {
      event: (sessionId, event) => this.#sessions.get(sessionId)?.receiveEvent(event),
      asked: (question) => this.#sessions.get(question.sessionId)?.receiveQuestion(question),
      resolved: (key) => this.#sessions.forEach((session) => session.closeQuestion(key)),
    })
    return this
  }

  /** Gives the exit code. `SIGKILL` is a crash. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.#channel?.close()
    for (const session of this.#sessions.values()) session.interrupt()
    return (await this.#process?.stop(signal)) ?? null
  }

  async restart(signal?: NodeJS.Signals): Promise<void> {
    await this.stop(signal)
    await this.start()
  }

  /** Runs one turn of a host created with the `headless` profile. */
  async runHeadless(prompt: string): Promise<{ code: number | null; output: string }> {
    const dsh = this.#spawn(['--profile', 'headless', prompt])
    return { code: await dsh.exited, output: dsh.output }
  }

  async dispose(): Promise<void> {
    await this.stop()
    await this.model.close()
    await removeFolder(this.root)
  }

  /** Lists the workspace in the host's sidebar, which spares the page a folder picker. Gives its id. */
  async addWorkspace(path = this.workspace): Promise<string> {
    const request = { path }
    const reply = await this.channel.call<{ workspace: { workspaceId: string } }>('workspace/create', { request })
    return reply.workspace.workspaceId
  }

  async session({ agentPreset, preset, title, workspace }: SessionOptions = {}): Promise<Session> {
    const request = { workspaceId: await this.addWorkspace(workspace), agentPreset }
    const { sessionId } = await this.channel.call<{ sessionId: string }>('session/create', { request })
    const session = await this.attach(sessionId)
    if (preset) await session.selectPreset(preset)
    if (title) await this.channel.call('session/rename', { request: { sessionId, title } })
    return session
  }

  /** Drives a session that exists already. */
  async attach(sessionId: string): Promise<Session> {
    const session = new Session(this, sessionId)
    this.#sessions.set(sessionId, session)
    await this.channel.follow(sessionId)
    return session
  }

  /** Calls one of the plugin's routes, such as `/health`. */
  fetch(route: string, init?: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> }): Promise<Response> {
    const { origin, headers } = this.login
    const cookie = [headers.cookie, init?.headers?.cookie].filter(Boolean).join('; ')
    return fetch(`${origin}${API_PATH}${route}`, { ...init, headers: { ...init?.headers, ...(cookie && { cookie }) } })
  }

  /** The JSON of a route: a GET, or a POST of `body`. Throws unless it succeeds. */
  api<T>(route: string, body?: object): Promise<T> {
    return callRoute(this.login, route, body)
  }

  async #addBundles(bundles: string[]): Promise<void> {
    const path = join(this.#profileIn(this.home), 'package.json')
    const manifest = JSON.parse(await readFile(path, 'utf8')) as { dsh: { profile: { bundles: string[] } } }
    manifest.dsh.profile.bundles.push(...bundles)
    await writeFile(path, JSON.stringify(manifest))
  }

  #profileIn(home: string): string {
    return join(home, 'profiles', this.#options.profile ?? 'web')
  }

  #spawn(args: string[]): DshProcess {
    const env = this.#options.live ? process.env : this.#scriptedEnvironment()
    // The host leaves folders behind in the temp directory.
    const temp = join(this.root, 'temp')
    const own = { DSH_HOME: this.home, DSH_TELEMETRY_DISABLED: '1', TMPDIR: temp, TMP: temp, TEMP: temp }
    this.#process = new DshProcess(this.dsh, args, this.workspace, { ...env, ...own })
    return this.#process
  }

  /** Every service is the scripted model, and `~` is a throwaway folder too. */
  #scriptedEnvironment(): NodeJS.ProcessEnv {
    const inherited = Object.entries(process.env).filter(([name]) => !/^(DSH_|DEEPSEEK_|NODE_ENV$)|_PROXY$/i.test(name))
    return {
      ...Object.fromEntries(inherited),
      HOME: join(this.root, 'user'),
      USERPROFILE: join(this.root, 'user'),
      DEEPSEEK_API_KEY: 'scripted',
      DEEPSEEK_BASE_URL: this.model.url,
      DEEPSEEK_SEARCH_BASE_URL: this.model.url,
    }
  }
}
