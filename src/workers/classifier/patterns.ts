/** Joins the alternatives of one test, so that each can have a line of its own. Their flags are dropped. */
export const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'))
