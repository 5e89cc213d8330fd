import type { Token, Tokenized } from './tokenize.ts'
import { isOperator } from './values.ts'

// The mistakes for which PowerShell rejects a whole script, as far as its tokens show them. Most come from bash habits.

const JOINS = /^(?:\|\|?|&&)$/
const ENDS_STATEMENT = /^[;\r\n]$/
const NEEDS_CONDITION = /^(?:if|elseif|while|for|foreach)$/

const isGroup = (token: Token | undefined, opener: string): boolean => token?.kind === 'group' && token.text === opener
const isWord = (token: Token | undefined, pattern: RegExp): boolean =>
  token?.kind === 'word' && pattern.test(token.text)

/** Whether the statement that starts with `first` lacks a part. `next` are the tokens after it, without line breaks. */
function isIncomplete(first: Token, next: Token[], followsBlock: boolean): boolean {
  const [second, third] = next
  const keyword = first.kind === 'word' ? first.text.toLowerCase() : ''
  if (keyword === 'try') return !isGroup(second, '{') || !isWord(third, /^(?:catch|finally)$/i)
  if (keyword === 'function') return !next.some((token) => isGroup(token, '{'))
  if (!NEEDS_CONDITION.test(keyword)) return false
  if (second?.kind !== 'group' || second.text !== '(') return true
  if (keyword === 'foreach' && !isWord(second.tokens[1], /^in$/i)) return true
  // The `while` of a `do` loop has its block before it.
  return !isGroup(third, '{') && !(keyword === 'while' && followsBlock)
}

/** Enough tokens after a keyword to reach its block, past a name, parameters and line breaks. */
const LOOK_AHEAD = 8

function isMisplaced(token: Token, index: number, tokens: Token[]): boolean {
  const [before, after] = [tokens[index - 1], tokens[index + 1]]
  const isLast = !after || isOperator(after, JOINS) || isOperator(after, ENDS_STATEMENT)
  const isFirst = !before || isOperator(before, ENDS_STATEMENT)
  if (isOperator(token, JOINS)) return isLast || !before
  if (isOperator(token, />$/)) return isLast
  if (isOperator(token, /^&$/)) return isFirst && isLast
  if (isOperator(token, /=$/))
    return isLast && before?.kind === 'variable' && (index === 1 || isOperator(tokens[index - 2], ENDS_STATEMENT))
  if (isWord(token, /^</)) return !token.glued
  if (!isFirst) return false
  if (token.kind === 'string') return isWord(after, /^[a-z]/i)
  const next = tokens.slice(index + 1, index + LOOK_AHEAD).filter((later) => !isOperator(later, /^[\r\n]$/))
  return isIncomplete(token, next, isGroup(tokens[index - 2], '{'))
}

function firstMisplaced(tokens: Token[], areStatements: boolean): number | undefined {
  for (const [index, token] of tokens.entries()) {
    if (areStatements && isMisplaced(token, index, tokens)) return token.start
    // The keys of a hash table may be any word.
    const inner = token.kind === 'group' ? firstMisplaced(token.tokens, token.text !== '@{') : undefined
    if (inner !== undefined) return inner
  }
  return undefined
}

/** Where the first syntax error is. */
export const findSyntaxError = ({ tokens, error }: Tokenized): number | undefined =>
  error ?? firstMisplaced(tokens, true)
