import * as v from 'valibot'
import { type Field, integer, list } from './field.ts'

const DAY_MS = 86_400_000
const MAX_ARGUMENTS = 200

/** Unlike the items of other lists, an argument may be long or empty, and keeps its spaces. */
function argumentList(description: Parameters<typeof list>[0]): Field<string[]> {
  const startsWithProgram = ([program]: string[]): boolean => program?.trim() !== ''
  return {
    ...list(description),
    schema: v.pipe(v.array(v.string()), v.maxLength(MAX_ARGUMENTS), v.check(startsWithProgram)),
    range: `a list of at most ${MAX_ARGUMENTS} texts, with the program first and then its arguments`,
  }
}

/** How a person who is away learns that a question waits. The routes cannot set these, since one names a program. */
export const NOTIFY = {
  notifyCommand: argumentList({
    place: 'config',
    label: { en: 'Notification command', zh: '通知命令' },
    help: {
      en: 'A program and its arguments, run without a shell when a question has waited; it reads the masked request as JSON.',
      zh: '问题等待一段时间后运行的程序及其参数，不经过 shell；脱敏后的请求以 JSON 写入它的标准输入。',
    },
  }),
  notifyAfterMs: integer([0, DAY_MS], 30_000, {
    place: 'config',
    label: { en: 'Wait before notifying', zh: '通知前等待' },
    help: {
      en: 'How long a question waits for you before the notification command runs.',
      zh: '问题等待你多久之后运行通知命令。',
    },
  }),
}
