import type { Command } from '../command.ts'
import { hasValue, pwsh, type Rule } from './rule.ts'

/** As in `docker rm $(docker ps -aq)`. */
const removesWhatIsListed = ({ args }: Command): boolean =>
  args.operands.some(({ glob }) => glob) || args.has('-a --all')

const ENGINE = 'docker|podman|nerdctl|finch'

export const CLOUD_RULES = {
  containers: {
    id: 'cloud.containers',
    class: 'batch',
    en: 'Destroys volumes, virtual machines, or many containers or images at once.',
    zh: '销毁数据卷、虚拟机，或成批删除容器和镜像。',
    commands: [
      `${ENGINE} volume|stack rm|remove`,
      `${ENGINE} volume|system|container prune|reset`,
      `${ENGINE} image prune -a|--all`,
      `${ENGINE} compose down|rm -v|--volumes`,
      'docker-compose|podman-compose down|rm -v|--volumes',
      [`${ENGINE} rm|rmi`, removesWhatIsListed],
      [`${ENGINE} container|image rm`, removesWhatIsListed],
      'vagrant destroy',
      'virsh destroy|undefine|vol-delete|pool-delete',
      'vboxmanage unregistervm',
      'multipass|lxc|incus|limactl|colima|minikube|kind delete|purge',
      'k3d cluster delete',
      'remove-vm',
    ],
    matches: ['docker system prune -af', 'docker compose -f a.yml down -v', 'docker rm -f $(docker ps -aq)'],
    passes: ['docker rm -f web', 'docker rmi app:old', 'docker compose down', 'docker run --rm alpine true'],
  },
  cluster: {
    id: 'cloud.cluster',
    class: 'batch',
    en: 'Deletes resources from a cluster.',
    zh: '删除集群中的资源。',
    commands: [
      'kubectl|oc delete|drain|delete-project',
      'kubectl|oc apply --prune',
      'kubectl|oc replace --force',
      'helm uninstall|delete|del|un',
      'helmfile destroy|delete',
      'kubeadm reset',
      'eksctl|kops|skaffold|velero|argocd|flux|istioctl|kapp ... delete|uninstall',
      'nomad ... stop -purge',
    ],
    matches: ['kubectl -n prod delete deploy api', 'kubectl delete pods --all', 'helm uninstall api'],
    passes: ['kubectl delete ns old --dry-run=server', 'kubectl auth can-i delete pods'],
  },
  infrastructure: {
    id: 'cloud.infrastructure',
    class: 'batch',
    en: 'Destroys infrastructure or its recorded state.',
    zh: '销毁基础设施或其状态记录。',
    commands: [
      'terraform|tofu|terragrunt|pulumi|cdk|cdktf|aws-cdk destroy|down|destroy-all',
      'terragrunt run-all|run ... destroy',
      'terraform|tofu|terragrunt apply -destroy|--destroy',
      'terraform|tofu|terragrunt|pulumi state|workspace|stack rm|delete|push',
      'serverless|sls|sst remove',
      'sam|amplify delete',
      'azd down',
    ],
    matches: ['terraform -chdir=infra destroy', 'tofu apply -destroy', 'npx cdk destroy'],
    passes: ['terraform plan -destroy', 'terraform apply', 'pulumi preview'],
  },
  resources: {
    id: 'cloud.resources',
    class: 'batch',
    en: 'Deletes cloud resources or stored objects.',
    zh: '删除云资源或存储对象。',
    commands: [
      'aws|awslocal * delete*|batch-delete-*|terminate-*|deregister-*|purge-*|schedule-key-deletion|admin-delete-*|close-account !help',
      'aws|awslocal|gcloud ... s3|storage rm|rb !help',
      'aws|awslocal s3 sync --delete',
      'gcloud|az ... delete|delete-*|destroy|purge !help|list|describe|show|config|find',
      'gcloud storage rsync --delete-unmatched-destination-objects',
      'az storage ... remove',
      'gsutil|bq|s3cmd|s5cmd|ossutil|coscli|b2 rm|rb|del|delete*',
      'gsutil rsync -d',
      's3cmd|s5cmd sync --delete-removed|--delete',
      'azcopy remove|rm',
      ['azcopy sync --delete-destination', ({ words }) => !words.some(({ text }) => /(?:^|=)false$/.test(text))],
      'mc rm|rb',
      'mc mirror --remove',
      'mc admin ... remove|rm',
      'rclone delete|deletefile|purge|sync|rmdir|rmdirs|cleanup|move',
      'aliyun|tccli|hcloud * delete*|terminate*|release*',
      `doctl|oci|openstack|linode-cli|scw|vultr-cli|ibmcloud|fly|flyctl|wrangler|railway|supabase|pscale|neonctl|turso|
        atlas|databricks ... delete|destroy|terminate|rm`,
      'heroku|netlify|firebase *:destroy|destroy|*:delete|database:remove|hosting:disable',
      'vercel remove|rm',
      'vercel project|projects|domains remove|rm',
      'vault|bao ... delete|destroy|disable',
      'remove-az*|remove-s3*|remove-ec2*|remove-rds*|remove-gc*|remove-cfn*|remove-ddb*',
    ],
    matches: [
      'aws --profile prod rds delete-db-instance --db-instance-identifier a',
      'gcloud sql instances delete db',
      'gsutil -m rm -r gs://b',
      pwsh('Remove-AzResourceGroup rg'),
    ],
    passes: ['aws s3 rm s3://b --recursive --dryrun', 'aws s3 sync . s3://b', 'gcloud compute instances list'],
  },
  forge: {
    id: 'cloud.forge',
    class: 'batch',
    en: 'Deletes a repository, a release or other data on a code host.',
    zh: '删除代码托管平台上的仓库、发布或其他数据。',
    commands: [
      'gh|glab repo|release|issue|gist|secret|variable|project|run|codespace|ssh-key|gpg-key delete|delete-asset|remove',
      ['gh|glab api', hasValue('-X --method', /^delete$/i)],
    ],
    matches: ['gh repo delete team/app --yes', 'gh api -X DELETE repos/team/app/git/refs/heads/old'],
    passes: ['gh pr create --title "repo delete"', 'gh api repos/team/app'],
  },
} satisfies Record<string, Rule>
