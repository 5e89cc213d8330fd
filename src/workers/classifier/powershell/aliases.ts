import { wordsOf, type Word } from '../word.ts'

const ALIASES = new Map(
  Object.entries({
    'remove-item': 'rm ri del erase rd rmdir',
    'get-content': 'gc cat type',
    'set-content': 'sc',
    'add-content': 'ac',
    'clear-content': 'clc',
    'copy-item': 'cp cpi copy',
    'move-item': 'mv mi move',
    'rename-item': 'ren rni',
    'new-item': 'ni md mkdir',
    'get-item': 'gi',
    'set-item': 'si',
    'get-childitem': 'ls dir gci',
    'set-itemproperty': 'sp',
    'remove-itemproperty': 'rp',
    'set-location': 'cd sl chdir pushd push-location',
    'get-location': 'pwd gl',
    'write-output': 'echo write',
    'select-string': 'sls',
    'tee-object': 'tee',
    'where-object': 'where ?',
    'foreach-object': 'foreach %',
    'invoke-expression': 'iex',
    'invoke-item': 'ii',
    'invoke-webrequest': 'iwr',
    'invoke-restmethod': 'irm',
    'start-process': 'start saps',
    'stop-process': 'kill spps',
    'start-service': 'sasv',
    'stop-service': 'spsv',
    'set-alias': 'sal nal new-alias',
    'set-variable': 'sv set nv new-variable',
    'import-module': 'ipmo',
  }).flatMap(([cmdlet, aliases]) => wordsOf(aliases).map((alias) => [alias, cmdlet] as const)),
)

const SERVICE_VERB = /^(?:create|delete|config|start|stop|pause|failure|query\w*|qc)$/i

/** The cmdlet that a name stands for. Some names are aliases in Windows PowerShell and programs in PowerShell 7. */
export function resolveAlias(name: string, words: Word[]): string {
  const lower = name.toLowerCase()
  if (lower === 'sc' && SERVICE_VERB.test(words[0]?.text ?? '')) return name
  if (lower === 'set' && words.length === 0) return name
  if (/^(?:curl|wget)$/.test(lower) && words.some(({ text }) => /^-(?:outf|uri|useb|infile)/i.test(text)))
    return 'invoke-webrequest'
  return ALIASES.get(lower) ?? name
}
