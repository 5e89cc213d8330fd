import { anyOf } from './patterns.ts'
import { isKnown, unknownFrom } from './word.ts'

/** Variables that choose which program runs, what it loads, or which server or account it talks to. */
const STEERING_NAME = anyOf(
  /PATH$|^LD_|^DYLD_|OPT(?:S|IONS?)?$|FLAGS$|STARTUP|WRAPPER|RUNNER|PLUGINS?$|TOOLCHAIN|HOME$|PREFIX$/,
  /^(?:CC|CXX|LD|AR|MAKE|RUSTC|PYTHON|SHELL|ENV|BASH_ENV|IFS|VISUAL|BROWSER)$|EDITOR$|PAGER$|ASKPASS$/,
  /^GIT_(?!AUTHOR|COMMITTER|TERMINAL_PROMPT)|^HUSKY|^SKIP$|CONFIG|SETTINGS|PROFILE$|CONTEXT$|WORKSPACE$/,
  /REGISTRY|INDEX|MIRROR|PROXY|_UR[LI]$|HOST$|ENDPOINT|TLS|SSL|INSECURE|SUMDB/,
  /^(?:DOCKER|COMPOSE|CONTAINERD?|BUILDX|HELM|KUBE\w*|AWS|CLOUDSDK|AZURE|ARM|GH|GLAB|FLY|HEROKU|VERCEL|TF|PG\w*)(?:_|$)(?!BUILDKIT|LOG|IN_AUTO|PAGER)/,
  /(?:^|_)(?:PROJECT|ACCOUNT|SUBSCRIPTION|TENANT|ORG|REGION|CLUSTER|NAMESPACE|SERVER|ADDR|HOSTNAME|REPO|STAGE|STACK)(?:_ID|_NAME|_REF)?$/,
  /(?:^|_)(?:FORCE|PUSH|PUBLISH|DEPLOY)$/,
)
/** A value such as `1`, `test` or `pw:api`, which can name no file and no server. `TZ` takes a name with a slash. */
const SIMPLE_VALUE = /^(?:[\w.,:*+=-]*|[A-Z][a-z]+\/[A-Z]\w+)$/
const PRODUCTION = /(?:^|[^a-z])(?:prod(?:uction)?|prd|preprod|staging|stg|uat|live)(?:$|[^a-z])/i
/** By convention only these reach programs. PowerShell's and cmd's are stored under `env:`. */
const ENVIRONMENT_NAME = /^(?:env:(.+)|([A-Z][A-Z\d_]*|npm_config_\w+|[a-z]+_proxy))$/

/** These decide what even `tail` is. */
const LOADER_NAME = /^(?:PATH|LD_\w+|DYLD_\w+|\w+_CONFIG_PATH)$/

/** How much an assignment changes what later commands do. */
const NOTHING = 0
const SOME_PROGRAMS = 1
const EVERY_PROGRAM = 2

function influenceOf(key: string, value: string): number {
  if (key.startsWith('alias ')) return EVERY_PROGRAM
  const match = key === 'OLDPWD' ? null : ENVIRONMENT_NAME.exec(key)
  const name = (match?.[1] ?? match?.[2])?.toUpperCase()
  if (name === undefined || (/(?:PAGER|EDITOR)$/.test(name) && /^(?:cat|true|:)?$/.test(value))) return NOTHING
  if (LOADER_NAME.test(name)) return EVERY_PROGRAM
  return STEERING_NAME.test(name) || !SIMPLE_VALUE.test(value) || PRODUCTION.test(value) ? SOME_PROGRAMS : NOTHING
}

/** Values assigned in the call. A value is a list, since arrays and `$@` are. */
export class Variables {
  /** How many known values `merge` has had to give up. */
  conflicts = 0
  readonly #own = new Map<string, string[]>()
  readonly #outer: Variables | undefined
  #influence: number

  constructor(outer?: Variables) {
    this.#outer = outer
    this.#influence = outer ? outer.#influence : NOTHING
  }

  /** Whether a variable such as `PATH` or `NODE_OPTIONS` has been set, so that a command may not do what it usually does. */
  get changesWhatRuns(): boolean {
    return this.#influence >= SOME_PROGRAMS
  }

  get changesEveryProgram(): boolean {
    return this.#influence === EVERY_PROGRAM
  }

  get(name: string): string[] | undefined {
    return this.#own.get(name) ?? this.#outer?.get(name)
  }

  set(name: string, value: string): void {
    this.setList(name, [value])
  }

  setList(name: string, values: string[]): void {
    this.#own.set(name, values)
    this.#influence = Math.max(this.#influence, influenceOf(name, values[0] ?? ''))
  }

  /**
   * Takes over what a branch assigned. It may not have run, so a variable with two possible values has no known one.
   * Returns the values of the variables that had none before, which are right only if the branch did run.
   */
  merge(branch: Variables): string[] {
    const assumed: string[] = []
    for (const [name, values] of branch.#own) {
      const before = this.get(name)?.join(' ')
      const after = values.join(' ')
      const agrees = !before || before === after
      if (!before && name !== 'OLDPWD' && name !== '_') assumed.push(after)
      if (!agrees && isKnown(before)) this.conflicts++
      this.#own.set(name, agrees ? values : [unknownFrom(before + after)])
    }
    this.#influence = Math.max(this.#influence, branch.#influence)
    return assumed
  }
}
