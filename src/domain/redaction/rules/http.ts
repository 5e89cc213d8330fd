import { MAX_WORD } from '../limits.ts'
import { type SecretCandidate, keyword, matching, pattern, type RuleGroup } from '../rule.ts'
import { isCodeOrCaption } from '../source-code.ts'
import { BARE, QUOTE, QUOTED, REPEATED } from '../syntax.ts'
import { looksRandom } from '../words.ts'

const AUTH_SCHEME = '(?:bearer|basic|token|apikey|digest|oauth) '
const ENDS_WITH_SCHEME = new RegExp(`${AUTH_SCHEME}$`, 'i')

/** After a scheme such as `Bearer`, even a plain word is the secret. */
function isCodeWithoutScheme(candidate: SecretCandidate): boolean {
  return !ENDS_WITH_SCHEME.test(candidate.lead) && isCodeOrCaption(candidate)
}

function isNoCookie({ value }: SecretCandidate): boolean {
  return !/^[^\s=(]+=/.test(value) && !looksRandom(value)
}

export const HTTP_RULES: RuleGroup = {
  keyword: keyword('authorization|bearer |cookie:|hooks[./]', String.raw`://\w{20}|[?&](?:sig|x-amz|key=)`),
  rules: [
    {
      name: 'Authorization header',
      find: matching(
        pattern`authorization${QUOTE}?[ \t]?[:=][ \t]?${QUOTE}?(?:${AUTH_SCHEME})?(?!${AUTH_SCHEME})(${BARE}+)`,
        { unless: isCodeWithoutScheme },
      ),
      masks: ["curl -H 'Authorization: Basic «ZGV2Omh1bnRlcjI=»'"],
      leaves: ['curl -H "Authorization: Bearer $TOKEN"', 'headers: { Authorization: authHeader }'],
    },
    {
      name: 'bearer token',
      find: matching(pattern`\bbearer (?=[\w.~+/=-]{0,${MAX_WORD}}\d)([\w.~+/=-]{8,})`),
      masks: ['send Bearer «Wq7plumFig9»'],
      leaves: ['use bearer authentication'],
    },
    {
      name: 'Cookie header',
      find: matching(pattern`\bcookie: ?(${QUOTED}${REPEATED})`, { unless: isNoCookie }),
      masks: ["curl -H 'Cookie: «sid=Wq7plumFig9»'"],
      leaves: ['curl --cookie-jar jar.txt', 'cookie: request.headers.cookie,'],
    },
    {
      name: 'token as the user of a URL',
      find: matching(pattern`\bhttps?://(?=[a-z]{0,${MAX_WORD}}\d)([a-z\d]{20,})@`),
      masks: ['git clone https://«Wq7plumFig9Wq7plumFig9»@example.com/app.git'],
      leaves: ['git clone https://developer@example.com/app.git'],
    },
    {
      name: 'signature or key in a query',
      find: matching(pattern`[?&](?:sig|signature|x-amz-signature|key)=([\w%.+/=-]{16,})`),
      masks: ['https://example.com/file?sv=1&sig=«Wq7plumFig9Wq7plumFig9»'],
      leaves: ['https://example.com/items?key=name'],
    },
    {
      name: 'webhook address',
      find: matching(pattern`(?:hooks\.slack\.com/services|discord\.com/api/webhooks)/([\w/-]+)`),
      masks: ['https://hooks.slack.com/services/«T01/B02/Wq7plumFig9»'],
      leaves: ['https://discord.com/api/users/me'],
    },
  ],
}
