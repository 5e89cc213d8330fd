import { existsSync, readFileSync } from 'node:fs'
import type { Context } from '@deepseek-ai/cordis'
import { defineTool } from '@deepseek-ai/dsh-tools'
import { type FileEdit, mcpNameOf, type Operation, operationOf } from '../../src/domain/operation.ts'
import { SHELL_PARAMETERS } from '../in-process-host.ts'
import { type UserHome, writeWithFolders } from './home.ts'

function textAfter(file: string, edit: FileEdit | undefined): string | undefined {
  if (edit?.kind === 'contents') return edit.text
  if (edit?.kind !== 'replacement' || !existsSync(file)) return undefined
  const before = readFileSync(file, 'utf8')
  return before[edit.everywhere ? 'replaceAll' : 'replace'](edit.oldText, () => edit.newText)
}

/** Carries out a write or an edit, if its file lies inside the throwaway home. */
function changeFile(home: UserHome, operation: Operation): void {
  if (operation.kind !== 'file-change') return
  const [change] = operation.files
  const file = change && home.locate(change.path)
  const text = file && textAfter(file, operation.edit)
  if (file && text !== undefined) writeWithFolders(file, text)
}

/** A tool that asks for full access when it is told to, as the host's own do. It never runs a command. */
export function standInTool(
  ctx: Context,
  home: UserHome,
  name: string,
  description = 'Stands in.',
): ReturnType<typeof defineTool> {
  return defineTool({
    name,
    description,
    parameters: mcpNameOf(name) ? {} : { ...SHELL_PARAMETERS, justification: { type: 'string' } },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
    async execute(args: Record<string, unknown>, { agent, callId, signal }) {
      if (agent && typeof args.justification === 'string') {
        const reason = `escalate sandbox to danger-full-access: ${args.justification}`
        const outcome = await ctx.approval.request({ agent, toolName: name, callId, reason, signal })
        if (outcome !== 'allowed-once') throw new Error(`the approval ended as ${outcome}`)
      }
      changeFile(home, operationOf(name, args))
      return 'done'
    },
  })
}
