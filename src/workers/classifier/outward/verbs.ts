import { wordsOf } from '../word.ts'

// What the words in a name say about a tool, a subcommand or a function that we know nothing else about.

const setOf = (words: string): Set<string> => new Set(wordsOf(words))

export const READING_VERBS = setOf(
  'get list search find read describe show view query fetch lookup inspect count retrieve grep glob',
)

/** These are verbs wherever they stand in a name. */
const CHANGING_VERBS =
  setOf(`create delete update upsert insert add remove send write replace edit modify rename move destroy purge truncate
  erase wipe clear reset enable disable cancel approve reject submit upload publish unpublish apply execute exec invoke assign
  unassign revoke rotate restart reboot terminate subscribe unsubscribe mark save append acknowledge notify deliver`)

/** These are also the names of things, as in `get_commit`, so they are verbs only before a reading one. */
const CHANGING_WORDS =
  setOf(`set put post patch run start stop close resolve merge push commit deploy release rollback restore trigger dispatch drop
  empty import sync copy archive invite share grant refund charge pay transfer reply comment schedule scale install kill flush
  clean build rebuild refresh reindex duplicate clone generate register change toggle make new redo retry rerun email migrate provision promote broadcast`)

const CONJUNCTIONS = setOf('and or then')

/** The words of a name in lower case, whether it is written `get_issue`, `get-issue` or `getIssue`. */
export function wordsInName(name: string): string[] {
  return wordsOf(
    name
      .replace(/([a-z\d])([A-Z])/g, '$1 $2')
      .replace(/[\W_]+/g, ' ')
      .toLowerCase(),
  )
}

export const isChangingWord = (word: string): boolean => CHANGING_VERBS.has(word) || CHANGING_WORDS.has(word)

/** Whether a name says that it only reads. `readingVerbs` may add the words that count as such. */
export function saysItReads(words: string[], readingVerbs = READING_VERBS): boolean {
  const verbAt = words.findIndex((word) => readingVerbs.has(word))
  const changes = (word: string, index: number): boolean =>
    index < verbAt || CONJUNCTIONS.has(words[index - 1] ?? '') ? isChangingWord(word) : CHANGING_VERBS.has(word)
  return verbAt >= 0 && !words.some(changes)
}

/** Verbs that say by themselves that something leaves the machine, in the name of a task, a script or a function. */
export const OUTWARD_VERBS =
  setOf(`push publish unpublish deploy redeploy release upload send resend notify ship submit promote rollout rollback deliver
  distribute broadcast announce invite provision refund charge tweet email sms`)
