import type { CodeToken } from './tokenize.ts'

export const isSymbol = (token: CodeToken | undefined, pattern: RegExp): boolean =>
  token?.kind === 'symbol' && pattern.test(token.text)

/** A position in a run of tokens. */
export class Cursor {
  readonly #tokens: CodeToken[]
  #index = 0

  constructor(tokens: CodeToken[]) {
    this.#tokens = tokens
  }

  /** The token at the position, or `offset` tokens after it. */
  peek(offset = 0): CodeToken | undefined {
    return this.#tokens[this.#index + offset]
  }

  get previous(): CodeToken | undefined {
    return this.peek(-1)
  }

  advance(count = 1): void {
    this.#index += count
  }
}
