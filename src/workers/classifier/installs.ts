import type { Command } from './command.ts'
import { access } from './paths/access.ts'
import { wordsOf, withText, type Word } from './word.ts'

const BUILD_TOOLS = new Set(
  wordsOf('make gmake just cmake ninja meson configure bootstrap scons waf cargo go gem npm pnpm setup.py luarocks'),
)
const INSTALLS = /^(?:--)?(?:un|alt)?install(?:[-_]\w+)?$/
/** `PREFIX=/usr`, `--prefix /usr` and the like. */
const PREFIX_SETTING =
  /^(?:-DCMAKE_INSTALL_PREFIX(?::PATH)?|--(?:install-)?prefix|--root|--install-dir|--bindir|(?:exec_|install_?)?(?:prefix|dir)|s?bindir|libdir|GOBIN)$/i

/** The value of a setting, as `NAME=value`, as `--name value`, or as one of the `variables` of the environment. */
function settingOf({ words, scope, span }: Command, names: RegExp, variables: string[]): Word | undefined {
  for (const [index, word] of words.entries()) {
    const [name = '', value] = word.text.split('=', 2)
    if (!names.test(name) || (value === undefined && !name.startsWith('-'))) continue
    return value === undefined
      ? words[index + 1]
      : withText(
          word,
          value.replace(/^~(?=\/)/, () => scope.scan.home),
        )
  }
  const [text] = variables.flatMap((name) => scope.shell.variables.get(name) ?? [])
  return text === undefined ? undefined : { text, span }
}

/** Judges a build's install step as a write to its prefix, which an earlier step of the call may have configured. */
export function checkInstall(command: Command): void {
  const { name, words, scope, span } = command
  if (!BUILD_TOOLS.has(name)) return
  const given = settingOf(command, PREFIX_SETTING, ['PREFIX', 'GOBIN'])
  if (!words.some(({ text }) => INSTALLS.test(text))) {
    if (given && /^(?:configure|bootstrap|cmake|meson)$/.test(name)) scope.scan.installPrefix = given
    return
  }
  const prefix = given ?? (/^(?:g?make|cmake|ninja|meson)$/.test(name) ? scope.scan.installPrefix : undefined)
  const staging = settingOf(command, /^(?:DESTDIR|--destdir|--root)$/, ['DESTDIR'])
  // With a staging folder, the prefix is only a path inside it.
  const target = staging?.text ? staging : prefix
  const isWholeMachine = staging?.text === '/' && prefix
  if (target) access(scope, { text: isWholeMachine ? prefix.text : target.text, span }, 'write')
}
