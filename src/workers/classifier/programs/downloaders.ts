import type { Command, CommandOutput, Programs } from '../command.ts'
import { judgeRequest } from '../outward/requests.ts'
import { access, accessAll, checkRoute, readFile, writeFile } from '../paths/access.ts'
import { baseName } from '../paths/resolve.ts'
import { SECRET_RULES } from '../rules/secrets.ts'
import type { Scope } from '../scope.ts'
import { DOWNLOADED, ENVIRONMENT, isKnown, SECRET, UNKNOWN, withText, type Word } from '../word.ts'

export function saveDownload(scope: Scope, file: Word): void {
  if (file.text !== '-' && file.text !== '/dev/null') writeFile(scope, file, withText(file, DOWNLOADED))
}

/** Saves each URL under its own last name. */
function saveAll(scope: Scope, urls: Word[], directory: Word | undefined): void {
  for (const url of urls)
    saveDownload(scope, withText(url, `${directory?.text ?? '.'}/${baseName(url.text.replace(/[?#].*/s, ''))}`))
}

/** The files in `@file`, `name=@file` and `name=<file`. */
function attachments(values: Word[]): Word[] {
  return values.flatMap((word) => {
    const path = /^(?:[\w.[\]-]*=?@|[\w.-]+=<)([^;]+)/.exec(word.text)?.[1]
    return path ? withText(word, path) : []
  })
}

/** A secret in a header signs a request. In its body, or among the whole environment, it is being sent. */
export function checkSent(scope: Scope, bodies: (Word | undefined)[]): void {
  const sending = scope.marked({ isCaptured: true })
  for (const body of bodies) {
    if (body?.text.includes(SECRET) || body?.text.includes(ENVIRONMENT))
      sending.report(SECRET_RULES.variable, body.span)
  }
}

export const textsOf = (words: (Word | undefined)[]): string[] => words.flatMap((word) => word?.text ?? [])

/** What a client sends from files. `-` is its standard input. */
export function uploadedTexts({ scope, stdin }: Command, files: Word[]): string[] {
  return files.map((file) => (file.text === '-' ? (stdin?.text ?? UNKNOWN) : readFile(scope, file).text))
}

/** The operands that are addresses, and not the values of options that we do not know. */
function urlsIn({ args }: Command): Word[] {
  return args.operands.filter((word) => !args.doubtful.has(word) || !/^[\w-]*$/.test(word.text))
}

const CURL_DATA = '-d --data --data-binary --data-raw --data-ascii --data-urlencode --json -F --form'

function curl(command: Command): CommandOutput {
  const { args, scope, stdin, span } = command
  const urls = [...args.operands, ...args.values('--url')]
  for (const url of [...urls, ...args.values('--request-target')]) checkRoute(scope, url)
  const local = urls.filter(({ text }) => text.startsWith('file:'))
  accessAll(scope, local, 'read')
  const data = args.values(`${CURL_DATA} --form-string`)
  const uploads = uploadedTexts(command, [...attachments(data), ...args.values('-T --upload-file')])
  checkSent(scope, [...data, stdin])
  // With `-G` the data becomes the query, which counts only where it is not written out.
  const bodies = [...textsOf(data), ...uploads].filter((text) => !args.has('-G --get') || !isKnown(text))
  const headers = args.values('-H --header -u --user -b --cookie -A --user-agent -e --oauth2-bearer')
  // These options can send the request anywhere, and a configuration can say anything.
  const isRedirected = args.has('-K --config --resolve --connect-to')
  judgeRequest(scope, {
    urls: isRedirected ? [] : textsOf([...urlsIn(command), ...args.values('--url')]),
    method: args.has('-K --config') ? UNKNOWN : args.value('-X --request')?.text,
    bodies,
    headers: [...textsOf(headers), ...uploadedTexts(command, attachments(args.values('-H')))],
    span,
  })
  const output = scope.marked({ keepsExisting: args.has('--no-clobber --skip-existing -C') })
  const directory = args.value('--output-dir')
  for (const file of args.values('-o --output'))
    saveDownload(output, directory ? withText(file, `${directory.text}/${file.text}`) : file)
  if (args.has('-O --remote-name --remote-name-all')) saveAll(output, urls, directory)
  return DOWNLOADED
}

function wget(command: Command): CommandOutput {
  const { args, scope, span } = command
  for (const url of args.operands) checkRoute(scope, url)
  accessAll(scope, args.values('-i'), 'read')
  judgeRequest(scope, {
    urls: textsOf(urlsIn(command)),
    method: args.value('--method')?.text,
    bodies: [
      ...textsOf(args.values('--post-data --body-data')),
      ...uploadedTexts(command, args.values('--post-file --body-file')),
    ],
    headers: textsOf(args.values('--header')),
    span,
  })
  const file = args.value('-O --output-document --out')
  if (file) saveDownload(scope, file)
  else {
    // Unless it is told to mirror, it gives a download another name if its own is taken.
    const keepsExisting = !args.has('-N --timestamping -r --recursive -m --mirror --allow-overwrite')
    saveAll(scope.marked({ keepsExisting }), args.operands, args.value('-P --directory-prefix --dir'))
  }
  return DOWNLOADED
}

/** A client whose operands may be addresses or files to attach. */
function connect({ args, scope, stdin }: Command): CommandOutput {
  checkSent(scope, [stdin])
  for (const word of args.operands) checkRoute(scope, word)
  for (const file of attachments(args.operands)) access(scope, file, 'read')
  for (const file of args.values('-o --output')) saveDownload(scope, file)
  return DOWNLOADED
}

/** HTTPie takes a method, an address and then items, of which `name=value` and `name@file` make a body. */
function httpie(command: Command): CommandOutput {
  const { args, scope, stdin, span } = command
  const hasMethod = /^(?:get|head|options|post|put|patch|delete)$/i.test(args.operand(0))
  const [url, ...items] = args.operands.slice(hasMethod ? 1 : 0)
  const data = items.filter(({ text }) => /^[^:=@]*(?::=|=(?!=)|@)/.test(text))
  judgeRequest(scope, {
    urls: textsOf([url]),
    method: hasMethod ? args.operand(0) : undefined,
    bodies: [...textsOf([...data, stdin]), ...uploadedTexts(command, attachments(data))],
    headers: textsOf([...items, ...args.values('-a --auth')]),
    span,
  })
  return connect(command)
}

export const DOWNLOADERS: Programs = {
  curl: {
    valued: `${CURL_DATA} -o --output --output-dir -T --upload-file -H --header -X --request -u --user -A --user-agent -e
      -b --cookie -c -w --write-out -m --max-time -x --proxy --url -K --config -E --cert --key --cacert --retry -D -C -r
      --connect-timeout --form-string --oauth2-bearer --connect-to --proto --resolve --request-target`,
    run: curl,
  },
  'wget aria2c': {
    valued:
      '-O --output-document --out -P --directory-prefix --dir --post-file --body-file --post-data --body-data --method --ca-certificate --header -i -o -t -T -U',
    run: wget,
  },
  'http https xh curlie': { valued: '-o --output -a --auth', run: httpie },
  'fetch lynx nc ncat netcat telnet websocat wscat': { valued: '-o --output -a --auth -w -p -q', run: connect },
}
