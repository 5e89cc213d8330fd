import { anyOf } from '../patterns.ts'
import { isKnown } from '../word.ts'
import { withOriginalNames } from './backup-names.ts'

// All of these are tested against paths in lower case.

const SECRET_FILE = anyOf(
  /^\.env(?:rc)?(?:[._*-].*)?$|^env\.(?:local|bak|backup|old|prod(?:uction)?|staging)$|.\.env$|^\.dev\.vars$|^\.flaskenv$/,
  /^(?:id_(?:rsa|dsa|ecdsa|ed25519)[\w.*-]*|ssh_host_\w+_key)$|^\w+_(?:rsa|ed25519)$|^deploy[_-]key$/,
  /.\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|keychain(?:-db)?|keytab|ovpn)$/,
  /^[._]netrc$|^\.(?:pypirc|pgpass|my\.cnf|mylogin\.cnf|git-credentials|htpasswd|s3cfg|boto|dockercfg|secrets?)$/,
  /^\.vault[_-](?:token|pass\w*)(?:\.txt)?$|^\.?kubeconfig(?:\.ya?ml)?$|^pgpass\.conf$|^\.?terraformrc$/,
  /^\.?(?:secrets?|credentials)(?:\.\w+)?\.(?:json|ya?ml|toml|ini|txt|csv|xml|properties|tfvars)$/,
  /^(?:client_secret|service[_-]?account|gcp[_-]key|sa[_-]key|firebase-adminsdk)[\w.-]*\.json$/,
  /\.tfstate(?:\.\d+)?(?:\.(?:backup|bak|old|json)|\*|\.\*)?$/,
  /firebase-adminsdk[\w.-]*\.json$|[._-](?:service[_-]?account(?:[_-]?key)?|sa[_-]key)\.json$|accesskeys?\.csv$/,
  /.\.kubeconfig$|^kubeconfig[_-][a-z\d]+$|^vault[_-]pass\w*\.txt$|\.secrets\.json$|.\.key\.der$|^\.(?:sentryclirc|databrickscfg)$/,
  /^(?:key(?:store)?|signing)\.properties$|^secring\.gpg$|^\.smbcredentials$|^rclone\.conf$/,
)

/** Usual names of a secret store that a template, a translation or a contract may have too. */
const LIKELY_SECRET_FILE = anyOf(
  /(?:^|[._-])(?:password|passwd|passphrase|secret|token|credentials|creds|(?:api|access|secret|private)[_-]?keys?)\.txt$/,
  /^(?:passwords|(?:[\w.-]+-)?(?:recovery|backup)[_-]codes)\.txt$/,
  /^\.?(?:(?:oauth2?|auth|access|refresh|api|user|google|gmail|gdrive|drive|calendar|sheets)[._-]?)?token\.(?:json|pickle|pkl)$/,
  /^\.?(?:(?:oauth2?|auth|access|refresh)[._-]?tokens|token[_-]?cache|authorized[_-]user|api[_-]?keys?|keyfile)\.json$/,
  /(?:^|[._-])(?:credentials|creds)\.(?:json|csv)$|^(?:gcp|gcloud|gcs|google)[\w-]*[_-](?:sa|key)\.json$/,
  /^(?:prod(?:uction)?|staging|dev|local)[._-](?:secrets|credentials)\.(?:json|ya?ml|toml)$/,
  /^(?:secrets|credentials)[_-](?:prod(?:uction)?|staging|dev|local)\.(?:json|ya?ml|toml)$/,
)
/** Words that make such a name one about secrets, as in the mail `reset_password.txt`. */
const ABOUT_SECRETS =
  /(?:^|[._-])(?:reset|forgot(?:ten)?|changed?|confirm|update|set|new|invalid|expired|missing|weak|bad|wrong|no|fake|mock|dummy|test|get|create|list|[be]os|pad|unk)[._-]/
/** The files in these folders, and one level below, are a project's source. */
const SOURCE_FOLDER =
  /\/(?:templates?|views|e?mails?|locales?|i18n|lang|translations|docs?|schemas?|fixtures|testdata|_*mocks_*|abis?|artifacts|contracts|[^/]+\.sol)\/(?:[^/]+\/)?$/

const NOT_SECRET = anyOf(
  /(?:^|[._-])(?:example|sample|template|tmpl|tpl|dist|default(?!_credentials)s?|schema)(?:[._-](?!local$)|$)/,
  /\.(?:pub|md|[cm]?[jt]sx?|py|rb|go|rs)$/,
  /^(?:process|import\.meta|os|deno|bun)\.env$/,
  /^(?!.*(?:priv|key\.))(?:.*[._-])?(?:ca|cacerts?|certs?|certificate|crt|csr|chain|fullchain|bundle|roots?|dhparams?)(?:[._-].*)?\.pem$/,
  /(?:^|[._-])pub(?:lic)?(?:[._-]?key)?\.(?:pem|key)$/,
)

const SECRET_PLACE = anyOf(
  /\/\.(?:ssh|gnupg|aws|azure|password-store|oci|aliyun|envs(?=\/\.))(?:\/|$)/,
  /\/\.kube(?:\/config[^/]*)?$/,
  /\/(?:\.config|appdata\/roaming)\/(?:gcloud|gh|github cli|glab-cli|hub|op|doctl|rclone|sops|heroku)(?:\/|$)/,
  /\/\.docker\/config\.json$|\/containers\/auth\.json$|\/\.config\/git\/credentials$/,
  /\/\.(?:cargo|gem|terraform\.d|pulumi|bundle)\/credentials[^/]*$/,
  /\/\.?(?:composer|codex|pypoetry)\/auth\.(?:json|toml)$|\/\.?huggingface\/token$|\/\.kaggle\/kaggle\.json$/,
  /\/library\/keychains(?:\/|$)|\/\.local\/share\/keyrings(?:\/|$)|\/microsoft\/(?:credentials|protect|vault)(?:\/|$)/,
  /\/(?:login data|logins\.json|key[34]\.db|cookies\.sqlite)$|\/(?:chrome|chromium|edge)\/.*\/cookies$/,
  /^(?:\/private)?\/etc\/(?:g?shadow-?|master\.passwd|ssl\/private(?:\/.*)?|kubernetes\/admin\.conf|rancher\/k3s\/k3s\.yaml)$/,
  /^(?:\/var)?\/run\/secrets(?:\/|$)|^\/proc\/[^/]+\/environ$|\/system32\/config\/(?:sam|security)$/,
)

/** In a project these may hold only settings. In a home directory they hold tokens. */
const SECRET_AT_HOME =
  /^(?:\.secrets\/.*|\.npmrc|\.yarnrc(?:\.yml)?|\.m2\/settings(?:-security)?\.xml|\.gradle\/gradle\.properties|\.docker|\.bundle\/config|appdata\/roaming\/nuget\/nuget\.config)$/

const PUBLIC_PART = /\.pub$|\/known_hosts(?:\.old)?$/

const DATA_FILE =
  /^\.?[^.]+$|\.(?:txt|json|ya?ml|toml|ini|conf|cfg|properties|csv|xml|tfvars|secret|token|pass(?:word)?|pwd?|b64)$/
const SOURCE_FILE = /\.(?:java|kt|scala|swift|[ch](?:pp)?|cs|php|exs?|lua|vue|tf|nix|html?|css|rst|adoc|mdx|j2)$/
/** What a folder of secrets holds besides them: notes, tooling, and copies that are encrypted to be committed. */
const NOT_DATA = anyOf(
  /^(?:readme|licen[cs]e|notice|changelog|todo|(?:code)?owners|(?:make|docker|just|rake|gem)file|build|__pycache__)(?:\.|$)/,
  /^(?:package(?:-lock)?|[jt]sconfig|composer|cargo|pyproject|pom|requirements|cmakelists|kustomization|chart)[.-]/,
  /^\.(?:git\w*|keep|\w+ignore|editorconfig|ds_store)$|(?:^|[._-])(?:enc|encrypted|sops|sealed)(?:[._-]|secret)/,
)
const SECRET_WORD =
  /(?:^|[._-])(?:pass(?:word|wd|phrase)?|pwd?|token|secret|(?:api)?key|credentials|creds|dsn)(?:[._-]|$)/
/** Under one of these, `secrets` is a module that handles secrets. */
const MODULE_PARENT =
  /\/(?:src|lib|pkg|internal|cmd|packages|modules|components|pages|routes|tests?|docs?|templates|node_modules|site-packages)\//
const ENVIRONMENT_FOLDER = /^(?:prod(?:uction)?|stag(?:e|ing)|dev(?:elopment)?|local)\/$/

/** Whether a file is data in a folder named `secrets` or `.secrets`. `folder` ends in a slash. */
function isInSecretsFolder(folder: string, name: string, workspace: string | undefined): boolean {
  if (!folder.includes('secrets/')) return false
  const isInWorkspace = workspace !== undefined && folder.startsWith(`${workspace}/`)
  const [, above = '', dot, below] =
    /^(.*\/)(\.?)secrets\/(.*)$/s.exec(isInWorkspace ? folder.slice(workspace.length) : folder) ?? []
  if (below === undefined || NOT_DATA.test(name)) return false
  // A hidden folder is no module, and a shell script in it is there for the variables that it sets.
  if (dot) return !SOURCE_FILE.test(name)
  if (!DATA_FILE.test(name) || !isKnown(name)) return false
  // With no workspace to start from, only the nearest folders tell anything: the rest may be where the project is kept.
  const isModule = MODULE_PARENT.test(isInWorkspace ? above : above.slice(above.lastIndexOf('/', above.length - 2)))
  if (!isModule && (isInWorkspace || below === '' || ENVIRONMENT_FOLDER.test(below))) return true
  return SECRET_WORD.test(name) && !SOURCE_FOLDER.test(above) && /^(?:[^/]+\/)?$/.test(below)
}

/** Most files of a project end like this. Only a hidden one, a key's name or a folder of secrets could make one a secret. */
const SOURCE_OR_PICTURE =
  /^\/(?!id_)\w[\w.-]*\.(?:[cm]?[jt]sx?|md|py|rb|go|rs|java|kt|swift|[ch](?:pp)?|cc|cs|php|vue|html|s?css|svg|png|jpg)$/

/** Whether it is plain from the path that a file is no secret store, whatever it holds. This is much quicker to tell. */
export const isPlainlyNoSecret = (path: string): boolean =>
  SOURCE_OR_PICTURE.test(path.slice(path.lastIndexOf('/'))) && !path.includes('secrets/') && !SECRET_PLACE.test(path)

function hasSecretName(folder: string, name: string): boolean {
  if (SECRET_FILE.test(name)) return true
  return LIKELY_SECRET_FILE.test(name) && !ABOUT_SECRETS.test(name) && !SOURCE_FOLDER.test(folder)
}

/**
 * Whether a file is a secret store or a backup of one. `atHome` is the same path relative to a home directory, if it is
 * in one. A folder named `secrets` at or above `workspace` says nothing about the files in that workspace.
 */
export function isSecretStore(path: string, atHome: string | undefined, writing: boolean, workspace?: string): boolean {
  if (SECRET_PLACE.test(path)) return writing || !PUBLIC_PART.test(path)
  const folder = path.slice(0, path.lastIndexOf('/') + 1)
  const name = path.slice(folder.length)
  const names = withOriginalNames(name)
  const folderAtHome = atHome?.slice(0, atHome.lastIndexOf('/') + 1)
  if (atHome && names.some((each) => SECRET_AT_HOME.test(`${folderAtHome}${each}`))) return true
  if (names.slice(1).some((each) => SECRET_PLACE.test(folder + each))) return true
  if (name.length >= 256 || names.some((each) => NOT_SECRET.test(each))) return false
  return names.some((each) => hasSecretName(folder, each)) || isInSecretsFolder(folder, names.at(-1) ?? name, workspace)
}
