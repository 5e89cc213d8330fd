/** A word may also begin after an escape (`\n`, `%20`) or as a shell default (`${NAME:-`). */
const WORD_START = /(?:(?<![\w-])|(?<=\\[nrt]|%[\dA-Fa-f]{2}|:-))/.source

/** Tokens that their issuer's prefix gives away, wherever they stand. */
export const TOKEN = new RegExp(
  `${WORD_START}(?:${[
    /sk-(?=[\w-]{0,80}\d)[\w-]{20,}/,
    /[sr]k_(?:live|test)_\w{16,}|whsec_\w{24,}/,
    /gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{30,}/,
    /gl(?:pat|rt|dt|ptt)-[\w-]{20,}/,
    /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
    /AIza[\w-]{35}|ya29\.[\w-]{20,}|GOCSPX-[\w-]{20,}/,
    /xox[abeprs]-[\w-]{10,}|xapp-\d-[\w-]{10,}/,
    /npm_[A-Za-z\d]{30,}|pypi-AgE[\w-]{30,}|dckr_pat_[\w-]{20,}/,
    /hf_[A-Za-z\d]{30,}|gsk_[A-Za-z\d]{30,}|xai-[A-Za-z\d]{30,}/,
    /SG\.[\w-]{16,}\.[\w-]{16,}|shp(?:at|ss|ca)_[a-f\d]{32}|do[opr]_v1_[a-f\d]{40,}/,
    /hv[sb]\.[\w-]{24,}|AGE-SECRET-KEY-1[A-Z\d]{50,}/,
    /(?:bot)?\d{8,10}:AA[\w-]{30,}|lin_api_\w{30,}|ntn_\w{40,}|sbp_[a-f\d]{40}|glsa_\w{30,}|sntry[su]_[\w+/=]{40,}/,
    /LTAI[A-Za-z\d]{12,}|AKID[A-Za-z\d]{28,}/,
    /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/,
  ]
    .map((shape) => shape.source)
    .join('|')})`,
  'g',
)

/** A PEM private key. Group 1 is its body, with real or escaped line breaks; the end line may be missing. */
export const PRIVATE_KEY =
  /-----BEGIN [A-Z\d ]{0,40}PRIVATE KEY(?: BLOCK)?-----((?:[A-Za-z\d+/=\s:,]|\\[rn]|-(?!----))*)/dg
