import { UNKNOWN } from '../word.ts'
import type { Dialect } from './dialect.ts'
import * as effect from './effects.ts'
import { PYTHON_WIPES } from './table-wipes.ts'

export const PYTHON: Dialect = {
  language: 'python',
  comment: /#[^\n]*/y,
  quote: /[rbfu]{0,2}("""|'''|["'])/iy,
  placeholder: /(?<!\{)\{([^{}]+)\}/g,
  interpolates: /f/i,
  concat: '+',
  environment: /(?:^|\.)environ$/,
  tableWipes: PYTHON_WIPES,
  calls: [
    [/(?:^|\.)os\.remove$|(?:^|\.)(?:rmtree|unlink|rmdir|removedirs|send2trash|remove_tree)$/, effect.deletes],
    [
      /(?:^|\.)os\.(?:system|popen)$|^system$|^(?:subprocess|commands)\.get(?:status)?output$|create_subprocess_shell$/,
      effect.shell,
    ],
    [
      /^subprocess\.(?:run|call|check_call|check_output|Popen)$|create_subprocess_exec$|^(?:pty|pexpect)\.(?:spawn|run)$/,
      effect.spawns,
    ],
    [/^os\.(?:exec[lv]p?e?|spawn[lv]p?e?)$/, (call) => effect.spawns({ ...call, values: call.values.slice(1) })],
    [/^(?:builtins\.|__builtins__\.)?(?:exec|eval)$/, effect.evaluates],
    [/^(?:__import__|importlib\.import_module)$/, effect.imports],
    [/^getattr$/, ({ values: [owner, key] }) => ({ text: UNKNOWN, name: `${owner?.name ?? '?'}.${key?.text ?? ''}` })],
    [/^(?:(?:io|codecs|gzip)\.)?open$/, effect.opens],
    [/\.open$/, effect.onReceiver(effect.opens)],
    [effect.WRITES_TO_OPENED, effect.onReceiver(effect.appends)],
    [/\.read_(?:text|bytes)$/, effect.onReceiver(effect.reads)],
    [/\.write_(?:text|bytes)$/, effect.onReceiver(effect.writes)],
    [/(?:^|\.)dotenv_values$/, (call) => effect.reads({ ...call, values: [call.values[0] ?? { text: '.env' }] })],
    [/^shutil\.copy\w*$|^os\.(?:sym)?link$/, effect.copies],
    [/^shutil\.move$|^os\.(?:rename|replace)$/, effect.moves],
    [/^os\.(?:chmod|chown|makedirs|mkdir|truncate)$/, effect.touches],
    [/\.(?:touch|mkdir|chmod)$/, effect.onReceiver(effect.touches)],
    [/^os\.chdir$/, effect.changesDirectory],
    [/(?:^|\.)urlretrieve$/, effect.downloads],
    [
      /(?:^|\.)urlopen$|request\.Request$|^(?:requests|httpx)\.(?:\w+\(\)\.)?(?:get|post|put|patch|delete|request)$/,
      effect.requests,
    ],
    [/^(?:print|pprint(?:\.pprint)?|sys\.std(?:out|err)\.write)$/, effect.prints],
    [/\.(?:execute|executescript|exec_driver_sql|execute_sql|execute_script|exec|sql)$/, effect.queries],
    [/(?:^|\.)(?:getenv|environ\.get)$/, effect.variable],
    [/^tempfile\.(?:mkdtemp|mktemp|TemporaryDirectory)$/, effect.makesTemporary],
    [/^keyring\.get_(?:password|credential)$/, effect.asksKeychain],
    [/(?:^|\.)Path\.home$/, effect.home],
    [/(?:^|\.)(?:path\.join|Path)$/, effect.joinsPath],
    [/\.joinpath$/, effect.onReceiver(effect.joinsPath)],
    [
      /(?:^|\.)path\.(?:expanduser|abspath|realpath)$|^(?:str|compile|textwrap\.dedent|(?:sqlalchemy\.(?:sql\.)?|sa\.|sqlmodel\.)?text)$|(?:^|\.)db\.text$/,
      effect.keepsValue,
    ],
    [/\.(?:expanduser|resolve|absolute|strip|decode)$/, effect.onReceiver(effect.keepsValue)],
    [/^shlex\.split$/, effect.splits],
    [/\.split$/, effect.onReceiver(effect.splits)],
    [/\.format$/, ({ receiver }) => receiver.text.replace(/\{[^{}]*\}/g, UNKNOWN)],
    [effect.READS_FILES, effect.mayRead],
  ],
}
