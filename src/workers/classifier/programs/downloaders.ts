import type { Command, CommandOutput, Programs } from '../command.ts'
import { access, accessAll, checkRoute, writeFile } from '../paths/access.ts'
import { baseName } from '../paths/resolve.ts'
import { SECRET_RULES } from '../rules/secrets.ts'
import type { Scope } from '../scope.ts'
import { DOWNLOADED, ENVIRONMENT, SECRET, withText, type Word } from '../word.ts'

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
function checkSent(scope: Scope, bodies: (Word | undefined)[]): void {
  for (const body of bodies) {
    if (body?.text.includes(SECRET) || body?.text.includes(ENVIRONMENT)) scope.report(SECRET_RULES.variable, body.span)
  }
}

const CURL_DATA = '-d --data --data-binary --data-raw --data-ascii --data-urlencode --json -F --form'

function curl({ args, scope, stdin }: Command): CommandOutput {
  const urls = [...args.operands, ...args.values('--url')]
  for (const url of [...urls, ...args.values('--request-target')]) checkRoute(scope, url)
  const local = urls.filter(({ text }) => text.startsWith('file:'))
  accessAll(
    scope,
    [...local, ...attachments(args.values(`${CURL_DATA} -H`)), ...args.values('-T --upload-file')],
    'read',
  )
  checkSent(scope, [...args.values(CURL_DATA), stdin])
  const output = scope.marked({ keepsExisting: args.has('--no-clobber --skip-existing -C') })
  const directory = args.value('--output-dir')
  for (const file of args.values('-o --output'))
    saveDownload(output, directory ? withText(file, `${directory.text}/${file.text}`) : file)
  if (args.has('-O --remote-name --remote-name-all')) saveAll(output, urls, directory)
  return DOWNLOADED
}

function wget({ args, scope }: Command): CommandOutput {
  for (const url of args.operands) checkRoute(scope, url)
  accessAll(scope, args.values('--post-file --body-file -i'), 'read')
  const file = args.value('-O --output-document --out')
  if (file) saveDownload(scope, file)
  else {
    // Unless it is told to mirror, it gives a download another name if its own is taken.
    const keepsExisting = !args.has('-N --timestamping -r --recursive -m --mirror --allow-overwrite')
    saveAll(scope.marked({ keepsExisting }), args.operands, args.value('-P --directory-prefix --dir'))
  }
  return DOWNLOADED
}

function httpie({ args, scope, stdin }: Command): CommandOutput {
  checkSent(scope, [stdin])
  for (const word of args.operands) checkRoute(scope, word)
  for (const file of attachments(args.operands)) access(scope, file, 'read')
  for (const file of args.values('-o --output')) saveDownload(scope, file)
  return DOWNLOADED
}

export const DOWNLOADERS: Programs = {
  curl: {
    valued: `${CURL_DATA} -o --output --output-dir -T --upload-file -H --header -X --request -u --user -A --user-agent -e
      -b --cookie -c -w --write-out -m --max-time -x --proxy --url -K --config -E --cert --key --cacert --retry -D -C -r
      --connect-timeout --proto --resolve --request-target`,
    run: curl,
  },
  'wget aria2c': {
    valued:
      '-O --output-document --out -P --directory-prefix --dir --post-file --body-file --post-data --ca-certificate --header -i -o -t -T -U',
    run: wget,
  },
  'http https xh curlie fetch lynx nc ncat netcat telnet websocat wscat': {
    valued: '-o --output -a --auth',
    run: httpie,
  },
}
