import type { Command } from '../command.ts'
import { wordsOf } from '../word.ts'

// The other ways to write the same command. In the tables, `|` parts the groups and `,` the spellings in a group.

const KUBERNETES_KINDS = `namespace, namespaces, ns | pod, pods, po | deployment, deployments, deploy | secret, secrets
  | service, services, svc | node, nodes, no | configmap, configmaps, cm | statefulset, statefulsets, sts
  | persistentvolumeclaim, persistentvolumeclaims, pvc`
const PACKAGE_OPTIONS = '-g, --global, --location=global | -D, --save-dev, --dev | -f, --force'
const CONTAINER_SUBCOMMANDS = `rmi, image rm, image remove | push, image push | pull, image pull
  | build, image build, buildx build | rm, container rm, container remove | run, container run | exec, container exec
  | kill, container kill | stop, container stop | volume rm, volume remove | network rm, network remove`

/** The words that follow the program's name. */
const SUBCOMMANDS: Record<string, string> = {
  npm: `install, i, in, ins, inst, add | uninstall, un, remove, rm, r, unlink | update, up, upgrade | exec, x
    | ci, clean-install, ic | test, t, tst, run test | start, run start | run, run-script, rum, urn | init, create`,
  pnpm: 'install, i | remove, rm, uninstall, un | update, up, upgrade | test, t',
  yarn: 'upgrade, up',
  bun: 'install, i | add, a | remove, rm',
  docker: CONTAINER_SUBCOMMANDS,
  podman: CONTAINER_SUBCOMMANDS,
  helm: 'uninstall, un, delete, del',
  cargo: 'build, b | run, r | test, t | remove, rm',
  brew: 'uninstall, remove, rm',
}

/** Single words, by the program, or by the program and its subcommand. */
const WORDS: Record<string, string> = {
  rm: '-r, -R, --recursive | -f, --force',
  'remove-item': '-r, -recurse | -f, -force',
  cp: '-r, -R, --recursive | -f, --force | -a, --archive',
  mv: '-f, --force',
  chmod: '-R, --recursive',
  chown: '-R, --recursive',
  sed: '-i, --in-place',
  curl: '-X, --request | -d, --data | -k, --insecure | -T, --upload-file | -F, --form',
  kill: '-9, -KILL, -SIGKILL',
  'git push': '-f, --force | -d, --delete | -u, --set-upstream | --all, --branches',
  'git commit': '-n, --no-verify | -a, --all | -m, --message',
  'git add': '-A, --all | -f, --force | -u, --update',
  'git clean': '-f, --force',
  'git checkout': '-f, --force',
  'git switch': '-f, --force, --discard-changes | -c, --create | -C, --force-create',
  'git branch': '-d, --delete | -f, --force | -m, --move',
  'git tag': '-d, --delete | -f, --force',
  'git rebase': '-i, --interactive',
  'git rm': '-f, --force',
  npm: PACKAGE_OPTIONS,
  pnpm: PACKAGE_OPTIONS,
  yarn: PACKAGE_OPTIONS,
  bun: PACKAGE_OPTIONS,
  pip: '-U, --upgrade | -r, --requirement | -e, --editable',
  docker: '-v, --volumes | -a, --all',
  'docker rm': '-f, --force',
  'docker rmi': '-f, --force',
  'docker system': '-f, --force',
  kubectl: `-n, --namespace | -A, --all-namespaces | -f, --filename | ${KUBERNETES_KINDS}`,
  helm: '-n, --namespace',
  gh: '-R, --repo | -X, --method',
}

const PROGRAMS = new Map(Object.entries({ gmake: 'make', gradlew: 'gradle', mvnw: 'mvn' }))
/** For these, `pnpm run deploy` and `pnpm deploy` are the same command. */
const RUN_IS_OPTIONAL = /^(?:pnpm|yarn|bun)$/

function parseTable(table: Record<string, string>): (key: string) => string[][] {
  const groupsOf = (text: string): string[][] =>
    text.split('|').map((group) => group.split(',').map((each) => each.trim()))
  const groups = new Map(Object.entries(table).map(([key, text]) => [key, groupsOf(text)]))
  return (key) => groups.get(key) ?? []
}

const subcommandGroupsOf = parseTable(SUBCOMMANDS)
const wordGroupsOf = parseTable(WORDS)

export const usualProgramName = (name: string): string => PROGRAMS.get(name) ?? name

/** The ways to write the words that follow a program's name. */
export function spellingsOfSubcommand(program: string, words: string[]): string[][] {
  const hasOptionalRun = RUN_IS_OPTIONAL.test(program)
  const given = hasOptionalRun && words[0] === 'run' && words.length > 1 ? words.slice(1) : words
  const spellings = subcommandGroupsOf(program).flatMap((group) => {
    const phrases = group.map(wordsOf)
    const used = phrases.find((phrase) => phrase.every((word, index) => given[index] === word))
    return used ? phrases.map((phrase) => [...phrase, ...given.slice(used.length)]) : []
  })
  const all = spellings.length > 0 ? spellings : [given]
  return hasOptionalRun && given.length > 0 ? [...all, ...all.map((each) => ['run', ...each])] : all
}

/** The ways to write an option or an operand, itself among them. */
export function spellingsOfWord(program: string, subcommand: string, word: string): string[] {
  const groups = [...wordGroupsOf(`${program} ${subcommand}`), ...wordGroupsOf(program)]
  // Terraform and other programs written in Go take a long option with one dash or with two.
  const otherDashes = /^--?\w[\w-]{2}/.test(word) ? [word.startsWith('--') ? word.slice(1) : `-${word}`] : []
  return groups.find((group) => group.includes(word)) ?? [word, ...otherDashes]
}

/** What a command says without the usual words, as `git push origin +main` says `--force` and `main`. */
export function impliedWords({ name, args }: Command): string[] {
  const [subcommand, ...operands] = args.operands.map(({ text }) => text)
  if (name === 'yarn' && subcommand === undefined && !args.has('-v --version -h --help')) return ['install']
  if (name !== 'git') return []
  if (subcommand === 'branch' && args.has('-D')) return ['--delete', '--force']
  if (subcommand === 'branch' && args.has('-d --delete') && args.has('-f --force')) return ['-D']
  return (subcommand === 'push' ? operands.slice(1) : []).flatMap((refspec) => [
    ...(refspec.startsWith('+') ? ['--force'] : []),
    ...(refspec.startsWith(':') ? ['--delete'] : []),
    refspec.replace(/^\+?(?:.*:)?(?:refs\/heads\/)?/, ''),
  ])
}
