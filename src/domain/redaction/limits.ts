// A pattern that may fail after reading on is given a limit, so that masking takes linear time on any text.

/** The most spaces between a name, its separator and its value. */
export const MAX_SPACES = 8
/** The most white space between a name and a `value` field on the next line. */
export const MAX_INDENT = 32
/** The longest part of an option's or an element's name that may come before a word such as `password`. */
export const MAX_NAME_PREFIX = 40
/** The longest name of a variable, and the furthest that a pattern looks into a value for a digit. */
export const MAX_WORD = 64
export const MAX_USER_NAME = 128
export const MAX_PASSWORD = 256
/** The most characters between a program and its password option. */
export const MAX_OPTION_DISTANCE = 200
/** The longest value that is masked in full. A run of megabytes would overflow the stack of the pattern engine. */
export const MAX_VALUE = 65_536
/** How much text on either side of a value is read to tell code from data. */
export const MAX_CONTEXT = 128
/** The most words between a label and its value in a sentence. */
export const MAX_WORDS_BETWEEN = 8
/** The most Chinese or Japanese characters that count as one of those words. */
export const MAX_PHRASE = 20
/** How often a text is searched. Ordinary text is settled after one search, and contrived text after two or three. */
export const MAX_PASSES = 5
