import { endsInHelp, standsBefore } from '../commands/verbs.ts'
import { hasValue, pwsh, takesListed, type Rule, type RuleTest } from './rule.ts'

const ENGINE = 'docker|podman|nerdctl|finch'

const DELETING_VERB = /^(?:delete(?:-.*)?|destroy|purge|terminate|rm)$/

/** A word such as `describe` makes the deleting word a mere name only if it stands before it. */
const isNotAfter =
  (other: RegExp): RuleTest =>
  (command) =>
    !standsBefore(command, other, DELETING_VERB)

const isNoHelp: RuleTest = (command) => command.args.operand(0) !== 'help' && !endsInHelp(command)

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
      [`${ENGINE} rm|rmi`, takesListed],
      [`${ENGINE} container|image rm`, takesListed],
      'podman rm|rmi -a|--all',
      'vagrant destroy',
      'virsh destroy|undefine|vol-delete|pool-delete',
      'vboxmanage unregistervm',
      'multipass|lxc|incus|limactl|colima|minikube|kind delete|purge',
      'k3d cluster delete',
      'remove-vm',
    ],
    matches: ['docker system prune -af', 'docker compose -f a.yml down -v', 'docker rm -f $(docker ps -aq)'],
    passes: ['docker rm -f web', 'docker rmi "$IMAGE"', 'docker compose down', 'docker run --rm alpine true'],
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
      [
        'aws|awslocal * delete*|batch-delete-*|terminate-*|deregister-*|purge-*|schedule-key-deletion|admin-delete-*|close-account',
        isNoHelp,
      ],
      ['aws|awslocal|gcloud ... s3|storage rm|rb', isNoHelp],
      'aws|awslocal s3 sync --delete',
      ['gcloud|az ... delete|delete-*|destroy|purge', isNotAfter(/^(?:help|list|describe|show|config|find)$/)],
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
      [
        `doctl|oci|openstack|linode-cli|scw|vultr-cli|ibmcloud|fly|flyctl|wrangler|railway|supabase|pscale|neonctl|turso|
        atlas|databricks ... delete|destroy|terminate|rm`,
        isNotAfter(/^(?:run|ssh)$/),
      ],
      'heroku|netlify|firebase *:destroy|destroy|*:delete|database:remove|hosting:disable',
      'vercel remove|rm',
      'vercel project|projects|domains remove|rm',
      'vault|bao ... delete|destroy|disable',
      'remove-az*|remove-s3*|remove-ec2*|remove-rds*|remove-gc*|remove-cfn*|remove-ddb*',
    ],
    matches: [
      'aws --profile prod rds delete-db-instance --db-instance-identifier a',
      'gcloud sql instances delete db',
      'gcloud sql instances delete list',
      'az group delete -n config',
      'aws ecr delete-repository --repository-name help',
      'fly apps destroy run',
      'gsutil -m rm -r gs://b',
      pwsh('Remove-AzResourceGroup rg'),
    ],
    passes: [
      'aws s3 rm s3://b --recursive --dryrun',
      'aws s3 sync . s3://b',
      'gcloud compute instances list',
      'gcloud sql instances describe delete',
      'aws ec2 terminate-instances help',
    ],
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
