import type { Message } from '@deepseek-ai/dsh-llm'
import type { SessionEvent } from '@deepseek-ai/dsh-session'
import * as v from 'valibot'
import { parseJson } from '../domain/json.ts'
import { answerText } from '../domain/review/evidence.ts'
import { MAX_CONTEXT_TURNS } from '../domain/settings/review.ts'
import { producerOf, messageTextOf, wasTyped } from './session-messages.ts'

/** How many answers are kept after one message. */
const MAX_ANSWERS = 5

const QuestionsSchema = v.object({ questions: v.array(v.object({ id: v.string(), question: v.string() })) })
const AnswersSchema = v.object({
  answers: v.array(v.object({ id: v.string(), selected: v.array(v.string()), custom: v.optional(v.string()) })),
})

/** The fields that are read here, of whichever event has them. */
interface EventData {
  name?: string
  args?: string
  goal?: { objective: string }
}

/** Keeps what the user has said in a session: their prompts, their goals and their answers, and nobody else's words. */
export class UserWords {
  /** The first message and the latest ones, each with the answers that followed it. */
  readonly #exchanges: string[][] = []
  #isSubagent = false
  /** What the user typed after `/goal`, while that command runs. */
  #goalCommand: string | undefined

  /** The first message and the last `count`, oldest first. The answers that followed each of the latter come with it. */
  firstAndLatest(count: number): string[] {
    const latestStart = this.#exchanges.length - count
    return this.#exchanges.flatMap((exchange, index) => {
      if (index >= latestStart) return exchange
      return index === 0 ? exchange.slice(0, 1) : []
    })
  }

  /** `isSubagents` says that the event is a subagent's own, and not one that it inherited from its parent. */
  add(event: SessionEvent, isSubagents: boolean): void {
    const type: string = event.type
    const data = event.data as EventData
    // A fork of a subagent is no subagent, but its log begins as one.
    this.#isSubagent ||= isSubagents || type === 'subagent/descriptor'
    if (event.type === 'user/message') this.#addMessage(event.data)
    else if (type === 'command/run' && data.name === 'goal') this.#goalCommand = data.args?.trim()
    else if (type === 'command/done') this.#goalCommand = undefined
    else if (type === 'goal/change' && data.goal) this.#addGoal(data.goal.objective)
  }

  /** Takes the arguments and the result of a call that asked the user. */
  addAnswers(args: unknown, result: unknown): void {
    if (!v.is(QuestionsSchema, args) || !v.is(AnswersSchema, result)) return
    const lines = result.answers.flatMap(({ id, selected, custom }) => {
      const [asked, twin] = args.questions.filter((question) => question.id === id)
      const answer = [...selected, custom].filter(Boolean).join('; ')
      if (!asked || twin || !answer) return []
      return answerText(asked.question, answer)
    })
    if (lines.length > 0) this.#keepAnswer(lines.join('\n'))
  }

  #addMessage(message: Message): void {
    if (producerOf(message) === 'user-question-reply') {
      // An answer that comes after its call has timed out repeats the questions.
      const reply = parseJson(messageTextOf(message.content))
      this.addAnswers(reply, reply)
    } else if (this.#isSubagent ? wasTyped(message) : message.source.kind === 'user') {
      this.#keep(messageTextOf(message.content))
    }
  }

  /** The agent can set a goal too, and the messages of its rounds do not say who did. */
  #addGoal(objective: string): void {
    if (this.#goalCommand === objective || this.#goalCommand?.replace(/^edit\s+/i, '') === objective)
      this.#keep(objective)
  }

  #keep(text: string): void {
    this.#exchanges.push([text])
    if (this.#exchanges.length > MAX_CONTEXT_TURNS + 1) this.#exchanges.splice(1, 1)
  }

  #keepAnswer(text: string): void {
    const exchange = this.#exchanges.at(-1)
    if (!exchange) this.#keep(text)
    else if (exchange.push(text) > MAX_ANSWERS + 1) exchange.splice(1, 1)
  }
}
