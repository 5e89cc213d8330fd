import { doneInGitTexts } from '../../src/domain/checkpoints/git-lines.ts'
import type { GitEffects } from '../../src/domain/checkpoints/git.ts'
import { say } from '../i18n.ts'
import { visibleText } from '../kit/visible.ts'

const SHOWN_LINES = 3

/** What a call did in git, in one line, such as "main: 3 commits removed". It is empty if it did nothing there. */
export function gitSummaryOf(repositories: GitEffects[]): string {
  const lines = doneInGitTexts(repositories).map((text) => visibleText(say(text)))
  return [...lines.slice(0, SHOWN_LINES), ...(lines.length > SHOWN_LINES ? ['…'] : [])].join(' · ')
}
