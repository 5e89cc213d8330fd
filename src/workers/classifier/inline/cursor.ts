import type { Token } from './tokenize.ts'

export const isSymbol = (token: Token | undefined, pattern: RegExp): boolean =>
  token?.kind === 'symbol' && pattern.test(token.text)

/** A position in a run of tokens. */
export class Cursor {
  readonly #tokens: Token[]
  #index = 0

  constructor(tokens: Token[]) {
    this.#tokens = tokens
  }

  /** The token at the position, or `offset` tokens after it. */
  peek(offset = 0): Token | undefined {
    return this.#tokens[this.#index + offset]
  }

  get previous(): Token | undefined {
    return this.peek(-1)
  }

  advance(count = 1): void {
    this.#index += count
  }
}
