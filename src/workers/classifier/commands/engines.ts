import type { Command } from '../command.ts'
import { indexed } from '../rules/pattern-index.ts'
import { isKnown } from '../word.ts'

// A container engine does the same thing here or on a server, and one option decides where.

export const ENGINE_NAME = /^(?:docker|podman|nerdctl|finch|(?:docker|podman)-compose)$/

/** Before a subcommand these choose the engine. After one, the short ones mean other things. */
const ENGINE_OPTION = '-H --host -c --context --connection --url -r --remote -a --address'
const LOCAL_ENGINE = /^(?:default|desktop-linux|rootless|colima|orbstack|(?:unix|npipe):\/\/.*|\/.*)$/
const QUERY = /^(?:ps|ls|images|logs|inspect|info|version|top|stats|config)$/
const LOCAL_OUTPUT =
  /^(?!.*push=(?!false))(?:[^=]*|(?:.*,)?type=(?:local|tar|oci|docker|image|inline|cacheonly)(?:,.*)?)$/

const OTHER_SETUP = '--config -n --namespace --identity --root -p --project-name --env-file'
const OTHER_BUILD = '-o --output --cache-to --builder --set --secret --ssh --allow'

const publishes = indexed([
  'docker|podman|nerdctl|finch manifest|plugin|artifact|trust push|sign|revoke',
  'docker buildx imagetools create',
  'docker stack deploy|up',
  'podman farm build',
  'podman image scp',
])

const destroys = indexed([
  'docker|podman|nerdctl|finch|docker-compose|podman-compose ... rm|rmi|remove|prune -f|-v|--volumes|-s|--stop|-a|--all',
  'docker|podman|nerdctl|finch|docker-compose|podman-compose ... up|create -V|--renew-anon-volumes',
  'docker|podman|nerdctl|finch|docker-compose|podman-compose ... down --rmi',
])

const isBuild = ({ args }: Command): boolean =>
  args.lowerCaseOperands.slice(0, 2).some((word) => /^(?:build|bake|b)$/.test(word))

function usesOtherEngine(command: Command): boolean {
  const chosen = command.args.find(ENGINE_OPTION, command.args.globals)
  return chosen.some(({ value }) => !LOCAL_ENGINE.test(value?.text ?? ''))
}

function buildsToRegistry(command: Command): boolean {
  const { args } = command
  if (!isBuild(command)) return false
  // A cache with no type is a reference to an image, where an output with no type is a folder.
  if (args.values('--cache-to').some(({ text }) => !text.includes('=') || !LOCAL_OUTPUT.test(text))) return true
  if (args.values('--set').some(({ text }) => /type=registry|push=(?!false)/.test(text))) return true
  return args.values('-o --output').some(({ text }) => !isKnown(text) || !LOCAL_OUTPUT.test(text))
}

/** Whether a container tool changes another machine or sends an image away. */
export function engineReachesOut(command: Command): boolean {
  const [first = '', second = ''] = command.args.lowerCaseOperands
  const verb = /^(?:compose|container|image|volume|network)$/.test(first) ? second : first
  return (usesOtherEngine(command) && !QUERY.test(verb)) || publishes(command) || buildsToRegistry(command)
}

/** Whether a container tool is given another engine, project, builder or output than its usual one, or destroys more. */
export function engineIsSteered(command: Command): boolean {
  const { args } = command
  if (args.find(`${ENGINE_OPTION} ${OTHER_SETUP}`, args.globals).length > 0) return true
  if (args.has('--context --connection --project-name --env-file') || destroys(command)) return true
  return isBuild(command) && args.find(OTHER_BUILD, [...args.globals, ...args.options]).length > 0
}
