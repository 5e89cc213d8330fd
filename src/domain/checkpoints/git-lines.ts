import { type Language, type Localized, plural } from '../language.ts'
import {
  type CommitList,
  type GitEffects,
  HEAD,
  type NameList,
  type RefChange,
  STASH,
  type StoppingCommand,
  TAGS,
} from './git.ts'

// A move of a repository in git's words, as the panel, the chat and the command line all give it.

/** One sentence, with the commits or the files that it is about. */
export interface GitLine {
  text: Localized
  added?: CommitList
  removed?: CommitList
  /** Commits that neither come nor go. */
  commits?: CommitList
  files?: NameList
  /** It tells of something that the person may not expect. */
  isWarning?: true
}

const shortId = (id: string): string => id.slice(0, 7)

/** Such as `main`, `v1.0`, `origin/main`, or the start of an id. */
export function shortRefName(ref: string): string {
  return ref.startsWith('refs/') ? ref.replace(/^refs\/(?:heads\/|tags\/|remotes\/)?/, '') : shortId(ref)
}

export const commitsEn = ({ count }: CommitList): string => plural(count, 'commit')
export const stashesEn = ({ count }: CommitList): string => plural(count, 'stash', 'stashes')

/** `done` tells what a call did, and `planned` what an undo or a redo will do. */
type Tense = 'done' | 'planned'
type BothTenses = Record<Tense, Localized>

function existenceWording({ ref, before, added, removed }: RefChange): BothTenses {
  const name = shortRefName(ref)
  const [en, zh] = ref.startsWith(TAGS) ? [`tag ${name}`, `标签 ${name}`] : [name, `分支 ${name}`]
  const kindAndName = ref.startsWith(TAGS) ? en : `branch ${name}`
  const own = before ? removed : added
  const [withEn, withZh] = own.count > 0 ? [`, with ${commitsEn(own)}`, `，含 ${own.count} 个提交`] : ['', '']
  if (before) {
    return {
      done: { en: `${en} deleted${withEn}`, zh: `删除了${zh}${withZh}` },
      planned: { en: `Delete ${kindAndName}${withEn}`, zh: `删除${zh}${withZh}` },
    }
  }
  return {
    done: { en: `${en} created${withEn}`, zh: `新建了${zh}${withZh}` },
    planned: { en: `Bring back ${kindAndName}${withEn}`, zh: `找回${zh}${withZh}` },
  }
}

function historyWording({ added, removed, amended, after }: RefChange): BothTenses {
  if (added.count > 0 && removed.count > 0) {
    const replaced = {
      en: `${commitsEn(removed)} replaced by ${added.count}`,
      zh: `${removed.count} 个提交被替换为 ${added.count} 个`,
    }
    return {
      done: amended ? { en: 'commit amended', zh: '修订了提交（amend）' } : replaced,
      planned: {
        en: `remove ${commitsEn(removed)}, bring back ${added.count}`,
        zh: `移除 ${removed.count} 个提交，找回 ${added.count} 个`,
      },
    }
  }
  if (removed.count > 0) {
    return {
      done: { en: `${commitsEn(removed)} removed`, zh: `移除了 ${removed.count} 个提交` },
      planned: { en: `remove ${commitsEn(removed)}`, zh: `移除 ${removed.count} 个提交` },
    }
  }
  if (added.count > 0) {
    return {
      done: { en: `${commitsEn(added)} added`, zh: `新增了 ${added.count} 个提交` },
      planned: { en: `bring back ${commitsEn(added)}`, zh: `找回 ${added.count} 个提交` },
    }
  }
  const id = shortId(after ?? '')
  return { done: { en: `moved to ${id}`, zh: `移到了 ${id}` }, planned: { en: `move to ${id}`, zh: `移到 ${id}` } }
}

function switchWording(before: string, after: string): BothTenses {
  const [from, to] = [shortRefName(before), shortRefName(after)]
  const [en, zh] = after.startsWith('refs/') ? ['', ''] : [' (detached)', '（分离头指针）']
  return {
    done: { en: `switched from ${from} to ${to}${en}`, zh: `从 ${from} 切换到了 ${to}${zh}` },
    planned: { en: `Switch to ${to}${en}`, zh: `切换到 ${to}${zh}` },
  }
}

function wordingOf(change: RefChange, tense: Tense): Localized {
  const { ref, before, after } = change
  if (before === null || after === null) return existenceWording(change)[tense]
  const isSwitch = ref === HEAD && [before, after].some((value) => value.startsWith('refs/'))
  if (isSwitch) return switchWording(before, after)[tense]
  const { en, zh } = historyWording(change)[tense]
  return { en: `${shortRefName(ref)}: ${en}`, zh: `${shortRefName(ref)}：${zh}` }
}

function stashLines({ added, removed }: RefChange, tense: Tense): GitLine[] {
  const made: BothTenses = {
    done: { en: `${stashesEn(added)} made`, zh: `新增了 ${added.count} 个 stash` },
    planned: { en: `Bring back ${stashesEn(added)}`, zh: `找回 ${added.count} 个 stash` },
  }
  const dropped: BothTenses = {
    done: { en: `${stashesEn(removed)} dropped`, zh: `丢弃了 ${removed.count} 个 stash` },
    planned: { en: `Drop ${stashesEn(removed)}`, zh: `丢弃 ${removed.count} 个 stash` },
  }
  return [
    ...(removed.count > 0 ? [{ text: dropped[tense], removed }] : []),
    ...(added.count > 0 ? [{ text: made[tense], added }] : []),
  ]
}

export function refLines(change: RefChange, tense: Tense): GitLine[] {
  if (change.ref === STASH) return stashLines(change, tense)
  const { added, removed, pushed } = change
  const line = { text: wordingOf(change, tense), added, removed }
  if (!pushed) return [line]
  const text = {
    en: `Already pushed: ${pushed.to} has ${pushed.count} of the commits to be removed, and stays as it is.`,
    zh: `已推送：${pushed.to} 上有 ${pushed.count} 个将被移除的提交，远端保持不变。`,
  }
  return [line, { text, isWarning: true }]
}

function unfinishedWording(before: StoppingCommand | undefined, after: StoppingCommand | undefined): BothTenses {
  if (!after) {
    return {
      done: { en: `unfinished ${before} ended`, zh: `结束了未完成的 ${before}` },
      planned: { en: `End the unfinished ${before}`, zh: `结束未完成的 ${before}` },
    }
  }
  return {
    done: { en: `${after} stopped halfway${before ? ' again' : ''}`, zh: `${after} ${before ? '再次' : ''}中途停下` },
    planned: { en: `Go back into the unfinished ${after}`, zh: `回到未完成的 ${after}` },
  }
}

function stagedWording({ count }: NameList): BothTenses {
  return {
    done: { en: `${plural(count, 'file')} staged or unstaged`, zh: `改变了 ${count} 个文件的暂存状态` },
    planned: { en: `Restore what was staged for ${plural(count, 'file')}`, zh: `还原 ${count} 个文件的暂存状态` },
  }
}

export function gitLinesOf({ refs, refCount, staged, unfinished }: GitEffects, tense: Tense): GitLine[] {
  const unlisted = refCount - refs.length
  return [
    ...(unfinished ? [{ text: unfinishedWording(unfinished.before, unfinished.after)[tense] }] : []),
    ...refs.flatMap((change) => refLines(change, tense)),
    ...(unlisted > 0 ? [{ text: { en: `and ${plural(unlisted, 'more ref')}`, zh: `另有 ${unlisted} 个引用` } }] : []),
    ...(staged ? [{ text: stagedWording(staged)[tense], files: staged }] : []),
  ]
}

/** What calls did in these repositories, without the commits and files. */
export function doneInGitTexts(repositories: GitEffects[]): Localized[] {
  return repositories.flatMap((one) => gitLinesOf(one, 'done')).map(({ text }) => text)
}

/** One commit or file under a line. `sign` says whether a commit comes or goes. */
interface GitItem {
  sign: '+' | '-' | ''
  id?: string
  text: string
}

/** The listed items of a line, and how many more there are. */
export function itemsOf({ added, removed, commits, files }: GitLine): { items: GitItem[]; unlisted: number } {
  const signed = (list: CommitList | undefined, sign: GitItem['sign']): GitItem[] =>
    list?.listed.map(({ id, subject }) => ({ sign, id: shortId(id), text: subject })) ?? []
  const items: GitItem[] = [
    ...signed(removed, '-'),
    ...signed(added, '+'),
    ...signed(commits, ''),
    ...(files?.listed.map((text) => ({ sign: '' as const, text })) ?? []),
  ]
  const count = [added, removed, commits, files].reduce((sum, list) => sum + (list?.count ?? 0), 0)
  return { items, unlisted: count - items.length }
}

/** The lines as plain text, with their items indented. The caller makes them safe to print. */
export function plainGitLines(lines: GitLine[], language: Language): string[] {
  return lines.flatMap((line) => {
    const { items, unlisted } = itemsOf(line)
    const rest = unlisted > 0 ? [{ en: `and ${unlisted} more`, zh: `另有 ${unlisted} 个` }[language]] : []
    const listed = items.map(({ sign, id, text }) => [sign, id, text].filter(Boolean).join(' '))
    return [line.text[language], ...[...listed, ...rest].map((item) => `  ${item}`)]
  })
}
