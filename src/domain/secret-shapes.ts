interface TokenShape {
  name: string
  /** A part of the issuer's prefix, which is much quicker to search for than the pattern. */
  prefix: RegExp
  pattern: RegExp
  /** Made-up tokens that the pattern must match in full. */
  masks: string[]
  /** Look-alikes that it must not match. */
  leaves: string[]
}

/** Examples are put together at run time, so that secret scanners do not report this file. */
function madeUp(prefix: string, length: number, alphabet = 'Q7ZX'): string {
  return prefix + alphabet.repeat(length).slice(0, length)
}

export const TOKEN_SHAPES: TokenShape[] = [
  {
    name: 'OpenAI, DeepSeek, Anthropic and compatible APIs',
    prefix: /sk-/,
    // A name made of words has no long run without a hyphen, and does not keep switching between letters and digits.
    pattern:
      /sk-(?=[\w-]{0,80}\d)(?=[\w-]{0,80}?(?:[A-Za-z\d]{16}|\d[A-Za-z]{1,8}\d[A-Za-z]|[a-z][A-Z]{2}[a-z\d]|-[a-f\d]{12}))[\w-]{20,}/,
    masks: [madeUp('sk-', 32, '3f9a'), madeUp('sk-ant-api03-', 40), madeUp('sk-proj-a_b-', 40)],
    leaves: ['sk-learn-tutorial-2024-notes', 'sk-1234-fix-k8s-e2e-tests', 'task-runner-2024-for-the-whole-app'],
  },
  {
    name: 'Stripe',
    prefix: /k_live|k_test|whsec_/,
    pattern: /[sr]k_(?:live|test)_\w{16,}|whsec_\w{24,}/,
    masks: [madeUp('sk_live_', 24), madeUp('rk_test_', 24), madeUp('whsec_', 32)],
    leaves: [madeUp('pk_live_', 24)],
  },
  {
    name: 'GitHub and GitLab',
    prefix: /gh[pousr]_|github_pat|gl(?:pat|rt|dt|ptt)-/,
    pattern: /gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{30,}|gl(?:pat|rt|dt|ptt)-[\w-]{20,}/,
    masks: [madeUp('ghp_', 36), madeUp('github_pat_', 60), madeUp('glpat-', 20)],
    leaves: ['ghp_import', 'glpat-example'],
  },
  {
    name: 'AWS, Alibaba Cloud and Tencent Cloud key ids',
    prefix: /AKI[AD]|ASIA|LTAI/,
    pattern: /(?:AKIA|ASIA)[A-Z\d]{16}\b|LTAI[A-Za-z\d]{12,}|AKID[A-Za-z\d]{28,}/,
    masks: [madeUp('AKIA', 16), madeUp('LTAI', 20), madeUp('AKID', 32)],
    leaves: ['ASIA_PACIFIC_REGION_1'],
  },
  {
    name: 'Google',
    prefix: /AIza|ya29|GOCSPX/,
    pattern: /AIza[\w-]{35}|ya29\.[\w-]{20,}|GOCSPX-[\w-]{20,}/,
    masks: [madeUp('AIza', 35), madeUp('ya29.', 60), madeUp('GOCSPX-', 28)],
    leaves: ['AIzawa'],
  },
  {
    name: 'Slack and Telegram',
    prefix: /xox|xapp|:AA/,
    pattern: /xox[abeprs]-[\w-]{10,}|xapp-\d-[\w-]{10,}|(?:bot)?\d{8,10}:AA[\w-]{30,}/,
    masks: [madeUp('xoxb-', 40), madeUp('xapp-1-', 40), madeUp('bot123456789:AA', 33)],
    leaves: ['xoxo-gossip-column', '20240101:AAA'],
  },
  {
    name: 'npm, PyPI and Docker Hub',
    prefix: /npm_|pypi-|dckr_/,
    pattern: /npm_[A-Za-z\d]{30,}|pypi-AgE[\w-]{30,}|dckr_pat_[\w-]{20,}/,
    masks: [madeUp('npm_', 36), madeUp('pypi-AgE', 60), madeUp('dckr_pat_', 27)],
    leaves: ['npm_config_fetch_retry_maxtimeout_ms'],
  },
  {
    name: 'Hugging Face, Groq and xAI',
    prefix: /hf_|gsk_|xai-/,
    pattern: /(?:hf_|gsk_|xai-)[A-Za-z\d]{30,}/,
    masks: [madeUp('hf_', 34), madeUp('gsk_', 52), madeUp('xai-', 80)],
    leaves: ['hf_hub_download'],
  },
  {
    name: 'SendGrid, Shopify and DigitalOcean',
    prefix: /SG\.|shp|_v1_/,
    pattern: /SG\.[\w-]{16,}\.[\w-]{16,}|shp(?:at|ss|ca)_[a-f\d]{32}|do[opr]_v1_[a-f\d]{40,}/,
    masks: [madeUp('SG.', 22) + madeUp('.', 43), madeUp('shpat_', 32, '3f9a'), madeUp('dop_v1_', 64, '3f9a')],
    leaves: ['SG.Window.open'],
  },
  {
    name: 'Vault and age',
    prefix: /hv[sb]\.|AGE-/,
    pattern: /hv[sb]\.[\w-]{24,}|AGE-SECRET-KEY-1[A-Z\d]{50,}/,
    masks: [madeUp('hvs.', 24), madeUp('AGE-SECRET-KEY-1', 58)],
    leaves: ['hvs.length'],
  },
  {
    name: 'Linear, Notion, Supabase, Grafana and Sentry',
    prefix: /lin_api|ntn_|sbp_|glsa_|sntry/,
    pattern: /lin_api_\w{30,}|ntn_\w{40,}|sbp_[a-f\d]{40}|glsa_\w{30,}|sntry[su]_[\w+/=]{40,}/,
    masks: [
      madeUp('lin_api_', 40),
      madeUp('ntn_', 46),
      madeUp('sbp_', 40, '3f9a'),
      madeUp('glsa_', 41),
      madeUp('sntrys_', 60),
    ],
    leaves: ['lin_api_client'],
  },
  {
    name: 'JSON Web Token',
    prefix: /eyJ/,
    pattern: /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/,
    masks: [madeUp('eyJ', 17) + madeUp('.', 40) + madeUp('.', 43)],
    leaves: [madeUp('eyJ', 40)],
  },
]

/** A word may also begin after an escape (`\n`, `%20`) or as a shell default (`${NAME:-`). */
const WORD_START = /(?:(?<![\w-])|(?<=\\[nrt]|%[\dA-Fa-f]{2}|:-))/.source

/** Text in which this finds nothing holds no token. */
export const TOKEN_PREFIX = new RegExp(TOKEN_SHAPES.map(({ prefix }) => prefix.source).join('|'), 'g')

/** Matches a token that has its issuer's prefix, wherever it stands. */
export const TOKEN = new RegExp(`${WORD_START}(?:${TOKEN_SHAPES.map(({ pattern }) => pattern.source).join('|')})`, 'g')

/**
 * Matches a PEM private key. Group 1 is its body, with real or escaped line breaks. The end line may be missing.
 * No real key comes near the limit on the body, which keeps the pattern engine's stack from overflowing.
 */
export const PRIVATE_KEY =
  /-----BEGIN [A-Z\d ]{0,40}PRIVATE KEY(?: BLOCK)?-----((?:[A-Za-z\d+/=\s:,]|\\[rn]|-(?!----)){0,65536})/dg
