import { access } from '../paths/access.ts'
import type { Access } from '../paths/places.ts'
import type { Language } from '../scan.ts'
import { runCode } from '../scripts.ts'
import { UNKNOWN } from '../word.ts'
import type { Dialect, Effect } from './dialect.ts'
import * as effect from './effects.ts'

// A `run_code` program calls the other tools as `tools.bash({ command })`.
const shellTool =
  (language: Language): Effect =>
  ({ scope, span, named }) => {
    runCode(scope.subshell(), language, { text: named.get('command')?.text ?? UNKNOWN, span })
    return undefined
  }

const fileTool =
  (kind: Access): Effect =>
  ({ scope, span, named }) => {
    access(scope, { text: (named.get('file_path') ?? named.get('path'))?.text ?? UNKNOWN, span }, kind)
    return undefined
  }

export const JAVASCRIPT: Dialect = {
  language: 'javascript',
  comment: /\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)|^#![^\n]*/y,
  quote: /(?:\$(?=`))?(["'`])/y,
  runs: /^\$/,
  hole: /\$\{((?:[^{}]|\{[^{}]*\})*)\}/g,
  interpolates: /`/,
  concat: '+',
  environment: /(?:^|\.)(?:process|Bun|Deno)\.env$/,
  calls: [
    [
      /(?:^|\.)(?:rm|unlink|rmdir|remove|emptyDir|rimraf)Sync$|(?:^|\.)(?:rm|unlink|rmdir|rimraf(?:\.sync)?|emptyDir|deleteAsync)$/,
      effect.deletes,
    ],
    [/^(?:fs|fse|fs-extra|Deno)\.remove$|^Bun\.file\(\)\.delete$|^del(?:\.sync)?$/, effect.deletes],
    [/(?:^|\.)execSync$|^(?:(?:child_process|cp|shelljs)\.)?exec$|(?:^|\.)execaCommand(?:Sync)?$/, effect.shell],
    [/(?:^|\.)(?:spawn|execFile|execa)(?:Sync)?$|^Deno\.(?:Command|run)$/, effect.spawns],
    [/^(?:(?:globalThis|global|window)\.)?eval$|^vm\.(?:runIn\w+|Script)$/, effect.evaluates],
    [/^Function$/, (call) => effect.evaluates({ ...call, values: call.values.slice(-1) })],
    [/^(?:require|import)$/, effect.imports],
    [/^(?:util\.)?promisify$/, ({ values }) => values[0]],
    [/(?:^|\.)(?:read(?:Text)?File(?:Sync)?|createReadStream|readJson(?:Sync)?)$|^Bun\.file$/, effect.reads],
    [/(?:^|\.)(?:write|output)(?:Text)?File(?:Sync)?$|^Bun\.write$/, effect.writes],
    [/(?:^|\.)(?:(?:appendFile|mkdir|chmod|chown|truncate|writeJson)(?:Sync)?|createWriteStream)$/, effect.touches],
    [/^fs\.(?:promises\.)?open(?:Sync)?$/, effect.opens],
    [/(?:^|\.)(?:copyFile|cp|symlink)(?:Sync)?$/, effect.copies],
    [/(?:^|\.)rename(?:Sync)?$/, effect.moves],
    [/^process\.chdir$/, effect.changesDirectory],
    [/^(?:fetch|got|axios|WebSocket)$|^(?:https?|axios|got)\.(?:get|post|put|patch|delete|request)$/, effect.requests],
    [/^(?:console\.\w+|process\.std(?:out|err)\.write)$/, effect.prints],
    [/\.(?:dropDatabase|dropCollection|flushall|flushAll|flushdb)$|^db\..+\.drop$/, effect.dropsData],
    [/\.deleteMany$|^db\..+\.remove$/, effect.dropsUnlessFiltered],
    [/\.(?:query|execute|exec|run|prepare|raw|\$executeRawUnsafe)$/, effect.queries],
    [/^tools\.bash$/, shellTool('bash')],
    [/^tools\.pwsh$/, shellTool('powershell')],
    [/^tools\.(?:write|edit)$/, fileTool('write')],
    [/^tools\.(?:read|grep)$/, fileTool('read')],
    [/\.env\.get$/, effect.variable],
    [/(?:^|\.)homedir$/, effect.home],
    [/^(?:path\.)?(?:join|resolve)$/, effect.joinsPath],
    [/\.(?:toString|trim)$/, effect.onReceiver(effect.same)],
    [effect.READS_FILES, effect.mayRead],
  ],
}
