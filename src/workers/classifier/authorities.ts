import type { Word } from './word.ts'

/** An option or a setting that names a certificate authority: `--cacert`, `-CAfile`, `--ssl-ca`, `sslrootcert`, `ca_bundle`. */
const AUTHORITY_OPTION =
  /(?:^|[-._/])(?:tls|ssl|root)?(?:ca[-_.]?(?:location|roots|certs?|certificates?|file|bundle|path|info|chain|root|crt|pem)?|root[-_]?certs?|cert(?:ificate)?|certificate-authority|verify|trust(?:ed)?(?:[-_]?certs?)?)(?:[-_]?(?:file|path))?$/i

/** `keytool -importcert -file x.pem` takes a certificate under a general option. */
const IMPORTS_CERTIFICATE = /^-(?:importcert|trustcacerts|printcert)$/

/** Marks the words that name a certificate authority's file. It is public, though `.pem` is also how a key is saved. */
export function markAuthorities(words: Word[]): Word[] {
  if (!words.some(({ text }) => text.endsWith('.pem'))) return words
  const isImport = words.some(({ text }) => IMPORTS_CERTIFICATE.test(text))
  return words.map((word, index) => {
    if (!word.text.endsWith('.pem')) return word
    const equals = word.text.lastIndexOf('=')
    const option = equals < 0 ? (words[index - 1]?.text ?? '') : word.text.slice(0, equals)
    return isImport || AUTHORITY_OPTION.test(option.replace(/^.*[?&\s]/s, '')) ? { ...word, isAuthority: true } : word
  })
}
