import type { Program } from '../command.ts'
import { wordsOf } from '../word.ts'
import { ARCHIVES } from './archives.ts'
import { BUILTINS } from './builtins.ts'
import { CMDLETS } from './cmdlets.ts'
import { CONTAINERS } from './containers.ts'
import { COPIERS } from './copying.ts'
import { DATABASES } from './databases.ts'
import { DOWNLOADERS } from './downloaders.ts'
import { FAN_OUT } from './fan-out.ts'
import { FILE_TOOLS } from './files.ts'
import { FIND } from './find.ts'
import { GIT } from './git.ts'
import { FRAMEWORKS } from './frameworks.ts'
import { INTERPRETER_PROGRAMS } from './interpreters.ts'
import { JUST } from './just.ts'
import { BUILD_FILES } from './make.ts'
import { EDITORS } from './editors.ts'
import { OPTIONS_ONLY } from './options-only.ts'
import { PACKAGE_RUNNERS } from './package-runners.ts'
import { REMOTE } from './remote.ts'
import { SHELLS } from './shells.ts'
import { TEXT_TOOLS } from './text.ts'
import { WINDOWS } from './windows.ts'
import { WRAPPERS } from './wrappers.ts'

export const TABLES = [
  ARCHIVES,
  BUILD_FILES,
  BUILTINS,
  CMDLETS,
  CONTAINERS,
  COPIERS,
  DATABASES,
  DOWNLOADERS,
  EDITORS,
  FAN_OUT,
  FILE_TOOLS,
  FIND,
  FRAMEWORKS,
  GIT,
  INTERPRETER_PROGRAMS,
  JUST,
  OPTIONS_ONLY,
  PACKAGE_RUNNERS,
  REMOTE,
  SHELLS,
  TEXT_TOOLS,
  WINDOWS,
  WRAPPERS,
]

/** The same keys in the same order give every entry one shape, which the engine reads much faster than many. */
function withEveryKey(program: Program): Program {
  const { valued, style, abbreviates, stops, final, dryRun, subcommands, run, forwards, files, isRunner } = program
  return { valued, style, abbreviates, stops, final, dryRun, subcommands, run, forwards, files, isRunner }
}

const UNKNOWN_PROGRAM = withEveryKey({})
const UNKNOWN_CMDLET = withEveryKey({ style: 'cmdlet' })

const PROGRAMS = new Map(
  TABLES.flatMap(Object.entries<Program>).flatMap(([names, program]) =>
    wordsOf(names).map((name) => [name, withEveryKey(program)] as const),
  ),
)

const CMDLET =
  /^(?:add|clear|connect|convertfrom|convertto|disable|dismount|enable|export|format|get|grant|import|initialize|install|invoke|mount|new|publish|register|remove|rename|reset|resize|restart|resume|revoke|set|start|stop|suspend|uninstall|unpublish|unregister|update)-\w+$/

export function programFor(name: string): Program {
  return PROGRAMS.get(name) ?? (CMDLET.test(name) ? UNKNOWN_CMDLET : UNKNOWN_PROGRAM)
}

export const isKnownProgram = (name: string): boolean => PROGRAMS.has(name)
