import { localizeCause } from '../causes.ts'
import { type Language, type Localized, plural } from '../language.ts'
import type { ChangedRepository, GitObstacle, PlannedRepository, UnsavedObjectsReason } from './git.ts'
import { type GitLine, gitLinesOf, plainGitLines, shortRefName } from './git-lines.ts'

// Why a repository cannot be moved, and what else a person should know before they rely on that.

type PlainReason = Exclude<
  GitObstacle,
  { ref: string } | { command: string } | { files: unknown } | { cause: string }
>['reason']

/** Marks a repository that is `uncertain`. */
export const UNCERTAIN_IN_GIT: Localized = { en: 'May be your doing', zh: '可能是你做的' }

const PLAIN_OBSTACLES: Record<PlainReason, Localized> = {
  locked: {
    en: 'Another git command holds index.lock. Try again when it has ended, or delete that file if none is running.',
    zh: '另一个 git 命令占用着 index.lock。请等它结束后再试；如果没有命令在运行，可以删除这个文件。',
  },
  pruned: {
    en: 'Git has pruned commits or staged contents that this needs, and no whole copy of them is saved.',
    zh: '所需的提交或暂存内容已被 git 清理，而且没有完整的副本。',
  },
  'too-large': {
    en: 'The commits that this would remove are too large to be saved first.',
    zh: '要移除的提交太大，无法先保存副本。',
  },
  gone: { en: 'The repository is no longer there.', zh: '这个仓库已经不存在了。' },
}

function refObstacleText(obstacle: Extract<GitObstacle, { ref: string }>): Localized {
  const name = shortRefName(obstacle.ref)
  switch (obstacle.reason) {
    case 'committed-on-top': {
      const { count } = obstacle.commits
      return {
        en: `${plural(count, 'commit has', 'commits have')} been made on top of ${name} since.`,
        zh: `之后 ${name} 上又有了 ${count} 个提交。`,
      }
    }
    case 'only-ref': {
      const { count } = obstacle.commits
      return {
        en: `Only ${name} still leads to ${plural(count, 'commit')} that the agent did not make.`,
        zh: `有 ${count} 个不是智能体创建的提交，现在只能通过 ${name} 找到。`,
      }
    }
    case 'ref-moved':
      return { en: `${name} has been moved, made or deleted since.`, zh: `${name} 之后被移动、新建或删除过。` }
    case 'later-call':
      return {
        en: `A later call has moved ${name}. Undo that one first, or undo this turn with the later ones.`,
        zh: `之后的调用移动过 ${name}。请先撤销那次调用，或连同之后各轮一起撤销。`,
      }
    case 'switched':
      return {
        en: `${name} is no longer checked out. Switch to it first.`,
        zh: `当前检出的已不是 ${name}。请先切换过去。`,
      }
    case 'checked-out':
      return {
        en: `${name} is checked out now, here or in another worktree. Switch away from it first.`,
        zh: `${name} 正在这里或另一个 worktree 中检出。请先切换到别的分支。`,
      }
  }
}

function filesObstacleText({ reason, files: { count } }: Extract<GitObstacle, { files: unknown }>): Localized {
  if (reason === 'staged') {
    return {
      en: `Other changes to ${plural(count, 'file')} have been staged since. Unstage them first.`,
      zh: `之后有 ${count} 个文件暂存了别的修改。请先取消暂存。`,
    }
  }
  return {
    en: `A stash or a commit that would go holds the only copy of ${plural(count, 'file')}, which an undo cannot bring back. Use git for that.`,
    zh: `要移除的 stash 或提交里有 ${count} 个文件的唯一副本，撤销无法找回它们。请用 git 取回。`,
  }
}

export function gitObstacleText(obstacle: GitObstacle): Localized {
  if ('ref' in obstacle) return refObstacleText(obstacle)
  if ('cause' in obstacle)
    return {
      en: `The repository could not be read: ${obstacle.cause}`,
      zh: `无法读取仓库：${localizeCause(obstacle.cause).zh}`,
    }
  if ('files' in obstacle) return filesObstacleText(obstacle)
  if (!('command' in obstacle)) return PLAIN_OBSTACLES[obstacle.reason]
  const { command } = obstacle
  if (obstacle.reason === 'went-on')
    return { en: `The ${command} has been continued or ended since.`, zh: `这次 ${command} 之后已被继续或结束。` }
  return {
    en: `git ${command} is in progress, and was not started by what you chose. Finish or abort it first.`,
    zh: `git ${command} 正在进行，而且不是所选的调用发起的。请先完成或中止它。`,
  }
}

const ALREADY_THERE: Localized = { en: 'It is already as it should be.', zh: '已经是目标状态。' }

/** What an undo or a redo does to a repository, or why it cannot. */
export function plannedLinesOf(repository: PlannedRepository): GitLine[] {
  const { obstacle, stagedSince } = repository
  if (obstacle) {
    const commits = 'commits' in obstacle ? obstacle.commits : undefined
    return [
      {
        text: gitObstacleText(obstacle),
        commits,
        files: 'files' in obstacle ? obstacle.files : undefined,
        isWarning: true,
      },
    ]
  }
  const lines = gitLinesOf(repository, 'planned')
  if (!stagedSince) return repository.action === 'none' ? [{ text: ALREADY_THERE }] : lines
  const text = {
    en: `What is staged stays as it is for ${plural(stagedSince.count, 'file')} staged or committed since.`,
    zh: `有 ${stagedSince.count} 个文件之后又被暂存或提交过，它们的暂存状态保持不变。`,
  }
  return [...lines, { text, files: stagedSince, isWarning: true }]
}

/** The word beside a repository's name. One that moves needs none, since its lines say how. */
function repositoryMarkOf({ action, uncertain }: PlannedRepository): Localized | undefined {
  if (uncertain) return { en: 'Stays, since it may be your doing', zh: '可能是你做的，保持不变' }
  if (action === 'stays') return { en: 'Stays', zh: '保持不变' }
  return action === 'blocked' ? { en: 'Conflict', zh: '冲突' } : undefined
}

/** Plain text for a list of repositories, each under its name. The caller makes it safe to print. */
function underNames(sections: { name: string; mark?: string; lines: GitLine[] }[], language: Language): string[] {
  return sections.flatMap(({ name, mark, lines }) => [
    mark ? `${name} (${mark})` : name,
    ...plainGitLines(lines, language).map((line) => `  ${line}`),
  ])
}

export function plainRepositoryLines(repositories: PlannedRepository[], language: Language): string[] {
  const sections = repositories.map((one) => ({
    ...one,
    mark: repositoryMarkOf(one)?.[language],
    lines: plannedLinesOf(one),
  }))
  return underNames(sections, language)
}

export function plainChangedLines(repositories: ChangedRepository[], language: Language): string[] {
  const markOf = ({ undone, uncertain }: ChangedRepository): Localized | undefined => {
    if (undone) return { en: 'Undone', zh: '已撤销' }
    return uncertain && UNCERTAIN_IN_GIT
  }
  const sections = repositories.map((one) => ({
    ...one,
    mark: markOf(one)?.[language],
    lines: gitLinesOf(one, 'done'),
  }))
  return underNames(sections, language)
}

const UNSAVED_TEXTS: Record<UnsavedObjectsReason, Localized> = {
  credentials: {
    en: 'What the call took out of git holds a secret store, which is never saved. It can come back only until git prunes it.',
    zh: '这次调用从 git 中移除的内容含有凭据，凭据一律不保存，因此只能在 git 清理之前找回。',
  },
  'over-limit': {
    en: 'What the call took out of git is too large to save. It can come back only until git prunes it.',
    zh: '这次调用从 git 中移除的内容太大，没有保存，因此只能在 git 清理之前找回。',
  },
  pruned: {
    en: 'What the call took out of git was pruned before it could be saved.',
    zh: '这次调用从 git 中移除的内容，还没来得及保存就已被清理。',
  },
}

const UNWATCHED_FILES: Localized = {
  en: 'Not all the files that git checked out were saved. After an undo, the others show as uncommitted changes.',
  zh: 'git 检出的文件没有全部保存。撤销之后，其余文件会显示为未提交的修改。',
}

export function gitCaveatsOf({ unsaved, hasUnwatchedFiles }: ChangedRepository): Localized[] {
  return [...(unsaved ? [UNSAVED_TEXTS[unsaved]] : []), ...(hasUnwatchedFiles ? [UNWATCHED_FILES] : [])]
}
