import { randomUUID } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { chooseOffer, pendingApprovals } from '../../src/actors/approval/pending.ts'
import { openChain, YES } from './hub.ts'

// The commands are only judged here. None of them runs.

const chain = await openChain({ config: { aiBudgetCalls: 500, aiCacheTtlMs: 0, memoryEnabled: false } })
afterAll(() => chain.dispose())

/** A new project in which the person has taken the offer for `granted`. */
async function projectWithGrant(granted) {
  const sessionId = randomUUID()
  const cwd = join(chain.cwd, sessionId)
  mkdirSync(cwd)
  writeFileSync(join(cwd, '.env'), 'DATABASE_URL=postgres://localhost/app\n')
  const ask = (command, person) => chain.ask({ sessionId, cwd, workspace: cwd, args: { command } }, person)
  const row = await ask(granted, async () => {
    const [{ id, offers }] = await pendingApprovals(chain.hub, sessionId)
    if (offers[0]) await chooseOffer(chain.hub, id, offers[0].id)
    return YES
  })
  expect(row.granted, granted).toHaveLength(1)

  async function passedOf(commands) {
    const passed = []
    for (const command of commands) if ((await ask(command)).decidedBy === 'grant') passed.push(command)
    return passed
  }
  return { cwd, passedOf }
}

/** Each starts with the granted command. `+` marks a call that its grant passes, and `-` one that it does not. */
const CASES = `
docker compose up
+ docker compose -f compose.dev.yml --profile tools up -d --build web
+ DOCKER_BUILDKIT=1 docker compose up
- docker -H ssh://box.example compose up
- docker -Htcp://box.example:2376 compose up
- docker --context box compose up
- docker -c=box compose up
- docker --config ./other compose up
- docker compose -p other up
- docker compose -f compose.prod.yml up
- docker compose --env-file other.vars up
- docker compose up -dV
- docker compose up --remove-orphans
- docker compose up $FLAGS
- DOCKER_HOST=box docker compose up
- export DOCKER_CONTEXT=box; docker compose up
- COMPOSE_PROJECT_NAME=other docker compose up

docker-compose up
+ docker-compose up -d
- docker-compose -H box up
- docker-compose --context box up

docker build .
+ docker build -t "$TAG" --no-cache --build-arg A=1 -f Dockerfile.dev .
- docker build -o type=registry .
- docker build -otype=registry .
- docker build --output=type=image,push=true .
- docker build --push .
- docker build --cache-to team/cache .
- docker build --builder cloud .
- BUILDX_BUILDER=cloud docker build .

docker buildx bake
+ docker buildx bake web
- docker buildx bake --set web.output=type=registry
- docker buildx --builder cloud bake

podman ps
+ podman ps -a
- podman -r ps
- podman --connection box ps
- CONTAINER_CONNECTION=box podman ps

nerdctl images
- nerdctl -n k8s.io images

docker context ls
- docker context use box

docker rm web
- docker rm -fv web

git branch
+ git branch -vv --all
+ git branch staging-fix
- git branch -M main
- git branch -m old new
- git branch -C old new
- git branch --del old
- git branch $FLAG main

git tag v1
+ git tag -a v2 -m "Remove --force"
- git tag -f v1
- git tag -d v1

git fetch
+ git fetch --prune origin staging
- git fetch origin +main:main
- git fetch --prune-tags
- git fetch git@other.example:team/app.git

git remote -v
- git remote set-url origin other
- git remote -v add other ../other

git commit -m one
+ git commit -am "$(date)"
- git commit --amend

kubectl get pods
+ kubectl get pods -n web -o wide
- kubectl get pods --context box
- kubectl --kubeconfig=other get pods
- kubectl get pods -s box
- kubectl get pods --as admin
- kubectl get pods -n prod-eu

helm list
+ helm list -A
- helm list --kube-context box
- HELM_KUBEAPISERVER=box helm list

aws s3 ls
+ aws s3 ls s3://docs --recursive
- aws s3 ls --profile other
- AWS_REGION=eu-west-1 aws s3 ls

gcloud run services list
+ gcloud run services list --format json
- gcloud run services list --project other
- CLOUDSDK_CORE_PROJECT=other gcloud run services list

gh pr list
+ gh pr list --state open
- gh pr list -R other/app
- GH_REPO=other gh pr list

fly status
- fly status -a other

npm install
+ npm install --save-dev zod @types/node@22
- npm install --@team:registry=other
- npm install --location global zod
- npm install -f

pnpm install
+ pnpm install --prod --frozen-lockfile

npx vite
+ npx vite --host --port 3000
+ npx vite --host 0.0.0.0
- npx vite --mode staging

npx prisma migrate dev
+ npx prisma migrate dev --name add-users
- npx prisma migrate dev --url postgres://db.example/app
- npx prisma migrate dev --force-reset

pytest
+ pytest --base-url http://localhost:3000 -x
+ NODE_ENV=test FORCE_COLOR=1 pytest
- pytest --base-url=https://shop.example
- pytest --env qa
- APP_ENV=staging pytest

make migrate
+ make migrate V=1
- make migrate DB_HOST=db.example
- make migrate FORCE=1

newtool cluster list
- newtool cluster delete one`
  .trim()
  .split('\n\n')
  .map((block) => block.split('\n'))

test.for(CASES)('a grant for %s passes only what means the same', async ([granted, ...lines]) => {
  const { passedOf } = await projectWithGrant(granted)
  const commandsOf = (some) => some.map((line) => line.slice(2))
  expect(await passedOf(commandsOf(lines))).toEqual(commandsOf(lines.filter((line) => line.startsWith('+'))))
})

test('a granted script stops passing once it reaches another engine, a registry or a service', async () => {
  const { cwd, passedOf } = await projectWithGrant('npm test')
  for (const [script, passes] of [
    ['docker compose up && docker build -o out . && gcloud run services list', true],
    ['docker --context box compose up', false],
    ['docker buildx build --output type=registry .', false],
    ['gcloud run deploy dev', false],
  ]) {
    writeFileSync(join(cwd, 'package.json'), JSON.stringify({ scripts: { test: script } }))
    expect(await passedOf(['npm test']), script).toHaveLength(Number(passes))
  }
})
