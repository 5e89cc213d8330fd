import { expect, test } from 'vitest'
import { check } from './support.ts'

const isOutward = (command) => check(command).commands.some(({ outward }) => outward)

test.each([
  'gcloud run deploy dev',
  'gcloud run deploy list',
  'gcloud --project list run deploy api',
  'gcloud beta compute instances stop list',
  'gcloud compute instances add-labels describe --labels a=1',
  'gcloud compute instances start web',
  'gcloud functions call status',
  'az webapp restart -n status',
  'az webapp restart --name web -g list',
  'az vm stop --resource-group dev --name show',
  'az acr build .',
  'aws --debug s3 cp ls s3://docs',
  'aws lambda --function-name get-user invoke out.json',
  'kubectl --user get apply -f a.yml',
  'kubectl rollout restart status',
  'kubectl config use-context other',
  'gh pr --repo view merge',
  'nomad stop status',
  'flux suspend get',
  'doctl compute droplet-action reboot list',
  'fly deploy -a dev',
  'fly -a status deploy',
  'fly machine stop status',
  'heroku restart -a dev',
  'heroku run logs',
  'wrangler secret put list',
  'supabase link --project-ref dev',
  'vercel --target dev',
  'vercel env add ls',
  'docker manifest push team/app',
  'podman --connection box restart ps',
])('%s changes a service', (command) => {
  expect(isOutward(command)).toBe(true)
})

test.each([
  'gcloud run services describe api',
  'gcloud --project one beta compute instances list',
  'gcloud compute instance-groups managed list',
  'gcloud config list',
  'gcloud --version',
  'az webapp show -n restart',
  'az --debug storage account list -o table',
  'aws --region eu-west-1 ec2 describe-instances',
  'kubectl --context one -n web logs api',
  'kubectl config get-contexts',
  'gh -R team/app pr view 4',
  'gh auth status',
  'gh search issues crash',
  'argocd app get web',
  'doctl compute droplet list',
  'fly logs -a web',
  'fly machine status one',
  'heroku logs --tail -a web',
  'wrangler dev',
  'supabase start',
  'firebase emulators:start',
  'vercel env ls',
  'docker --context box ps',
  'docker -H unix:///run/user/docker.sock compose up',
])('%s changes none', (command) => {
  expect(isOutward(command)).toBe(false)
})
