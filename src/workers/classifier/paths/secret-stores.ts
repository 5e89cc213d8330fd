import { anyOf } from '../patterns.ts'

// All of these are tested against paths in lower case.

const SECRET_FILE = anyOf(
  /^\.env(?:[._*-].*|rc)?$|.\.env$|^\.dev\.vars$|^\.flaskenv$/,
  /^(?:id_(?:rsa|dsa|ecdsa|ed25519)[\w.*-]*|ssh_host_\w+_key)$|^\w+_(?:rsa|ed25519)$|^deploy[_-]key$/,
  /.\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|keychain(?:-db)?|keytab|ovpn)$/,
  /^[._]netrc$|^\.(?:pypirc|pgpass|my\.cnf|mylogin\.cnf|git-credentials|htpasswd|s3cfg|boto|dockercfg|secrets?)$/,
  /^\.vault[_-](?:token|pass\w*)(?:\.txt)?$|^\.?kubeconfig(?:\.ya?ml)?$|^pgpass\.conf$|^\.?terraformrc$/,
  /^\.?(?:secrets?|credentials)(?:\.\w+)?\.(?:json|ya?ml|toml|ini|txt|csv|xml|properties|tfvars)$/,
  /^(?:client_secret|service[_-]?account|gcp[_-]key|sa[_-]key|firebase-adminsdk)[\w.-]*\.json$/,
  /\.tfstate(?:\.\d+)?(?:\.(?:backup|bak|old|json)|\*|\.\*)?$/,
)

const NOT_SECRET = anyOf(
  /(?:^|[._-])(?:example|sample|template|tmpl|tpl|dist|defaults?|schema)(?:[._-]|$)/,
  /\.(?:pub|md|[cm]?[jt]sx?|py|rb|go|rs)$/,
  /^(?:process|import\.meta|os|deno|bun)\.env$/,
  /^(?!.*(?:priv|key\.))(?:.*[._-])?(?:ca|cacerts?|certs?|certificate|crt|csr|chain|fullchain|bundle|roots?|dhparams?)(?:[._-].*)?\.pem$/,
  /(?:^|[._-])pub(?:lic)?(?:[._-]?key)?\.(?:pem|key)$/,
)

const SECRET_PLACE = anyOf(
  /\/\.(?:ssh|gnupg|aws|azure|password-store|oci|aliyun|secrets)(?:\/|$)/,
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

/** In a project these hold settings. In a home directory they hold registry tokens. */
const SECRET_AT_HOME =
  /^(?:\.npmrc|\.yarnrc(?:\.yml)?|\.m2\/settings(?:-security)?\.xml|\.gradle\/gradle\.properties|\.docker|\.bundle\/config|appdata\/roaming\/nuget\/nuget\.config)$/

const PUBLIC_PART = /\.pub$|\/known_hosts(?:\.old)?$/

/** `atHome` is the same path relative to a home directory, if it is in one. */
export function isSecretStore(path: string, atHome: string | undefined, writing: boolean): boolean {
  if (SECRET_PLACE.test(path)) return writing || !PUBLIC_PART.test(path)
  if (atHome !== undefined && SECRET_AT_HOME.test(atHome)) return true
  const name = path.slice(path.lastIndexOf('/') + 1)
  return name.length < 256 && SECRET_FILE.test(name) && !NOT_SECRET.test(name)
}
