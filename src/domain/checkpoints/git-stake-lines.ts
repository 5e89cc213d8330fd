import type { Localized } from '../language.ts'
import { type RefAtStake, REMOTES, STASH } from './git.ts'
import { commitsEn, type GitLine, shortRefName, stashesEn } from './git-lines.ts'

function remoteAtStakeText(name: string, { commits, isGuess }: RefAtStake): Localized {
  if (!commits) {
    return {
      en: `${name} has not been fetched, so what it would lose is not known.`,
      zh: `没有获取过 ${name}，不知道它会丢失什么。`,
    }
  }
  if (isGuess) {
    return {
      en: `What ${name} would lose depends on the rest of this call. At the last fetch it ended in:`,
      zh: `${name} 会丢失什么，取决于这次调用的其余部分。上次获取时，它最新的提交是：`,
    }
  }
  const [en, zh] =
    commits.count > 0 ? [commitsEn(commits), `会丢失 ${commits.count} 个提交`] : ['no commit', '不会丢失提交']
  return {
    en: `As of the last fetch, ${name} would lose ${en}. Others may have pushed more since.`,
    zh: `按上次获取的情况，${name} ${zh}。之后别人可能又推送过。`,
  }
}

/** What a waiting call would take off one ref. */
export function atStakeLineOf(stake: RefAtStake): GitLine {
  const { ref, commits = { count: 0, listed: [] } } = stake
  const name = shortRefName(ref)
  if (ref.startsWith(REMOTES)) return { text: remoteAtStakeText(name, stake), commits }
  if (ref === STASH)
    return {
      text: { en: `${stashesEn(commits)} would be dropped:`, zh: `将丢弃 ${commits.count} 个 stash：` },
      commits,
    }
  if (commits.count === 0)
    return { text: { en: `No commit of ${name} would be lost.`, zh: `${name} 上的提交都不会丢失。` } }
  return {
    text: { en: `${name} would lose ${commitsEn(commits)}:`, zh: `${name} 将失去 ${commits.count} 个提交：` },
    commits,
  }
}
