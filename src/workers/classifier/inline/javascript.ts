import { operationOf, toolKindOf } from '../../../domain/operation.ts'
import { changeFile, readPlace } from '../operations.ts'
import { PATH_RULES } from '../rules/paths.ts'
import { runCode } from '../scripts.ts'
import { UNKNOWN, type Word } from '../word.ts'
import type { Dialect, Effect } from './dialect.ts'
import * as effect from './effects.ts'
import { JAVASCRIPT_WIPES } from './table-wipes.ts'

/** A program in code mode calls the host's other tools as `tools.name({ … })`. */
const callsTool: Effect = ({ name, scope, span, named }) => {
  const args = Object.fromEntries([...named].map(([field, { text }]) => [field, text]))
  const operation = operationOf(name.slice('tools.'.length), args)
  const argument = (field: string): Word => ({ text: args[field] ?? UNKNOWN, span })
  const isWrittenOut = [...named.values()].every(
    ({ isLiteral, name: symbol }) => isLiteral ?? /^(?:true|false|\d+)$/.test(symbol ?? ''),
  )
  const inToolCall = toolKindOf(scope.scan.request.tool) === 'code' && scope.source.script === undefined
  const inner = scope.subshell({ pathsInDoubt: !isWrittenOut }).marked({ inToolCall })
  if (operation.kind === 'shell') {
    const { workdirField } = operation
    if (workdirField && named.has(workdirField)) inner.shell.cwd = inner.resolve(argument(workdirField).text)
    runCode(inner, operation.language, argument(operation.field))
  } else if (operation.kind === 'file-change') {
    for (const file of operation.files) changeFile(inner, { ...file, span })
  } else if (operation.kind === 'read') {
    for (const field of operation.pathFields) readPlace(inner, argument(field), operation.access)
  } else if (operation.kind === 'host-admin' && !operation.onlyLists) inner.report(PATH_RULES.plugins, span)
  return undefined
}

export const JAVASCRIPT: Dialect = {
  language: 'javascript',
  comment: /\/\/[^\n]*|\/\*[^]*?(?:\*\/|$)|^#![^\n]*/y,
  quote: /(?:\$(?=`))?(["'`])/y,
  runs: /^\$/,
  placeholder: /\$\{((?:[^{}]|\{[^{}]*\})*)\}/g,
  interpolates: /`/,
  concat: '+',
  environment: /(?:^|\.)(?:process|Bun|Deno)\.env$/,
  tableWipes: JAVASCRIPT_WIPES,
  calls: [
    [/^tools\.\w+$/, callsTool],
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
    [/(?:^|\.)(?:appendFile|mkdir)(?:Sync)?$/, effect.touches],
    [/(?:^|\.)(?:chmod|chown)(?:Sync)?$/, effect.changesAttributes],
    [/(?:^|\.)(?:(?:truncate|writeJson|outputJson)(?:Sync)?|createWriteStream)$/, effect.overwrites],
    [/(?:^|\.)(?:Database(?:Sync)?|better-sqlite3)$/, effect.opensDatabase],
    [/^fs\.(?:promises\.)?open(?:Sync)?$/, effect.opens],
    [/(?:^|\.)(?:copyFile|cp)(?:Sync)?$|^(?:fs|fse|fs-extra)\.copy(?:Sync)?$/, effect.copies],
    [/(?:^|\.)symlink(?:Sync)?$/, effect.links],
    [/(?:^|\.)rename(?:Sync)?$|^(?:fs|fse|fs-extra)\.move(?:Sync)?$/, effect.moves],
    [/(?:^|\.)(?:existsSync|pathExistsSync)$/, effect.testsExistence],
    [/^process\.chdir$/, effect.changesDirectory],
    [/^(?:fetch|got|axios|WebSocket)$|^(?:https?|axios|got)\.(?:get|post|put|patch|delete|request)$/, effect.requests],
    [/^(?:console\.\w+|process\.std(?:out|err)\.write)$/, effect.prints],
    [
      /\.(?:query|execute|exec|run|prepare|raw|rawQuery|unsafe|none|\$(?:execute|query)Raw(?:Unsafe)?)$|(?:^|\.)sql$/,
      effect.queries,
    ],
    [/(?:^|\.)mkdtemp(?:Sync)?$/, effect.makesTemporary],
    [/^keytar\.(?:getPassword|findPassword|findCredentials)$/, effect.asksKeychain],
    [/\.env\.get$/, effect.variable],
    [/(?:^|\.)homedir$/, effect.home],
    [/^(?:path\.)?(?:join|resolve)$/, effect.joinsPath],
    [/\.(?:toString|trim)$/, effect.onReceiver(effect.keepsValue)],
    [effect.READS_FILES, effect.mayRead],
  ],
}
