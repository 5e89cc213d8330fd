/** A terminal would not show these characters, but obey them, or break or reorder the line. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu
const SHORT_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }

const escaped = (char: string): string =>
  SHORT_ESCAPES[char] ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`

/** Turns untrusted text into one line that a terminal only shows. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, escaped)

/** Does the same, but keeps line breaks and tabs. JSON keeps its meaning, since the escapes are JSON's own. */
export const printableLines = (text: string): string => text.replace(/[^\r\n\t]+|\r(?!\n)/g, printable)
