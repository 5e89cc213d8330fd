import { grew, list, text, toggle } from './field.ts'

/** Who may call the routes, and whose answers count as a person's. */
export const TRUST = {
  strictOrigin: toggle(false, {
    place: 'config',
    label: { en: 'Strict origin', zh: '严格来源检查' },
    help: {
      en: 'Refuse requests without Sec-Fetch-Site, which the desktop shell does not send.',
      zh: '拒绝不带 Sec-Fetch-Site 的请求；桌面端不会发送这个请求头。',
    },
  }),
  writeProofCookie: text({
    place: 'config',
    label: { en: 'Write-proof cookie', zh: '写入凭证 Cookie' },
    help: { en: 'The name of a cookie that every write must carry.', zh: '每个写请求都必须携带的 Cookie 名称。' },
  }),
  writeProofHeader: text({
    place: 'config',
    label: { en: 'Write-proof header', zh: '写入凭证请求头' },
    help: { en: 'The name of a header that every write must carry.', zh: '每个写请求都必须携带的请求头名称。' },
  }),
  debugHeaders: toggle(false, {
    place: 'config',
    label: { en: 'Log header names', zh: '记录请求头名称' },
    help: {
      en: 'Log the header and cookie names of the first 400 requests, never their values.',
      zh: '记录前 400 个请求的请求头和 Cookie 名称，不记录其值。',
    },
  }),
  humanAnswerers: list({
    place: 'config',
    label: { en: 'Packages that ask a person', zh: '代表真人作答的插件' },
    help: { en: "Other packages whose answers count as a person's.", zh: '这些插件给出的答复视同真人的答复。' },
    loosens: grew,
  }),
}
