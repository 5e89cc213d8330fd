import type { Arguments, Syntax } from '../arguments.ts'
import type { Command, CommandOutput, Programs } from '../command.ts'
import { accessAll } from '../paths/access.ts'
import { LISTED, withText, type Word } from '../word.ts'
import { copyAcross } from './remote.ts'
import { afterDashes, elsewhere, start } from './start.ts'

const RUN: Syntax = {
  valued: `-e --env --env-file -u --user -w --workdir -v --volume --mount -p --publish --name --network --net -h --hostname
    --entrypoint --platform -l --label -m --memory --cpus --gpus --restart --add-host --device --cap-add --cap-drop --pull
    --volumes-from --tmpfs --shm-size --ulimit --security-opt --log-driver --log-opt --link --dns --ip --pid --ipc --index
    --expose --group-add --userns --runtime --health-cmd --health-interval --stop-signal --cidfile --pod --network-alias`,
  stops: true,
}

const BUILD: Syntax = {
  valued: `-t --tag -f --file -o --output --cache-to --cache-from --builder --build-arg --target --platform --label --set
    --secret --ssh --progress`,
}
const BUILDX: Syntax = { valued: '--builder', subcommands: { build: BUILD, b: BUILD, bake: BUILD } }

const COMPOSE: Syntax = {
  valued: `-f --file -p --project-name --profile --env-file --project-directory --ansi --progress --parallel -H --host -c
    --context --log-level`,
  subcommands: { run: RUN, exec: RUN, build: BUILD },
}

const DOCKER: Syntax = {
  valued: `-H --host -c --context --config -l --log-level -n --namespace --tlscacert --tlscert --tlskey --connection --url
    --identity --root -a --address`,
  subcommands: {
    run: RUN,
    exec: RUN,
    create: RUN,
    compose: COMPOSE,
    build: BUILD,
    buildx: BUILDX,
    builder: BUILDX,
    image: { subcommands: { build: BUILD } },
    container: { subcommands: { run: RUN, exec: RUN } },
  },
}

/** The host's side of each `-v` and `--mount`. */
function mounts(args: Arguments): Word[] {
  return args.values('-v --volume --mount').flatMap((word) => {
    const source = /(?:^|,)(?:source|src)=([^,]+)/.exec(word.text) ?? /^((?:\w:)?[^:]+):/.exec(word.text)
    return source?.[1] ? withText(word, source[1]) : []
  })
}

function docker(command: Command): CommandOutput {
  const { args, scope } = command
  const subcommandIndex = /^(?:compose|container)$/.test(args.operand(0)) ? 1 : 0
  const operands = args.operands.slice(subcommandIndex + 1)
  if (args.operand(subcommandIndex) === 'cp') copyAcross(scope, operands)
  if (args.syntax !== RUN) return args.operands.some(({ text }) => /^(?:ps|images|ls)$/.test(text)) ? LISTED : undefined
  accessAll(scope, [...mounts(args), ...args.values('--env-file')], 'use')
  // The first operand is the image or the container.
  return start(command, [...args.values('--entrypoint'), ...operands.slice(1)], elsewhere(scope))
}

function kubectl(command: Command): CommandOutput {
  const { args, scope } = command
  const sources = args.values('--from-file --from-env-file --key')
  accessAll(
    scope,
    sources.map((word) => withText(word, word.text.replace(/^[\w.-]+=/, ''))),
    'read',
  )
  if (args.operand(0) === 'cp') copyAcross(scope, args.operands.slice(1))
  if (!/^(?:exec|run|debug|rsh)$/.test(args.operand(0))) return undefined
  return start(command, args.dashes === undefined ? args.operands.slice(2) : afterDashes(command), elsewhere(scope))
}

export const CONTAINERS: Programs = {
  'docker podman nerdctl finch': { ...DOCKER, run: docker },
  'docker-compose podman-compose': { ...COMPOSE, run: docker },
  'kubectl oc': {
    valued: `-n --namespace --context --kubeconfig --cluster -c --container -o --output -l --selector -f --filename -k
      --from-file --from-env-file --key --image --template`,
    run: kubectl,
  },
  'lxc incus distrobox toolbox limactl colima minikube': {
    run: (command) => start(command, afterDashes(command), elsewhere(command.scope)),
    isRunner: true,
  },
  'microk8s k3s': { stops: true, run: (command) => start(command, command.args.operands) },
}
