import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Locator } from 'playwright-core'
import type { Localized } from '../../src/domain/language.ts'
import { edit, read, SANDBOXED, shell, write } from '../rig/calls.ts'
import { commitFiles, git, writeFiles } from '../rig/files.ts'
import type { Stage } from './stage.ts'
import { CHANGES, openView } from './view-scenes.ts'

const CLIENT = `import { config } from './config.js'

export async function fetchReading(station) {
  const response = await fetch(\`\${config.url}/\${station}\`)
  return response.json()
}

export function toFahrenheit(celsius) {
  return (celsius * 9) / 5 + 32
}

export function average(readings) {
  const total = readings.reduce((sum, { celsius }) => sum + celsius, 0)
  return total / readings.length
}
`
const RETRY = `export async function retry(work, times = 3) {
  return work().catch((error) => (times > 1 ? retry(work, times - 1) : Promise.reject(error)))
}
`
const UNDO = { en: 'Undo', zh: '撤销' }

/** Two turns in a project of their own: edits, a move, a commit and a push. It gives the project's folder. */
async function playTurns({ host, ui, say }: Stage): Promise<string> {
  const workspace = join(host.root, 'forecast')
  commitFiles(workspace, {
    'src/client.js': CLIENT,
    'src/conf.js': 'export const config = {}\n',
    'notes.md': 'Notes\n',
  })
  git(workspace, 'config', 'user.name', 'Dev')
  git(workspace, 'config', 'user.email', 'dev@example.com')
  git(workspace, 'init', '--bare', '../origin.git')
  git(workspace, 'remote', 'add', 'origin', '../origin.git')

  const title = say({ en: 'Flaky readings', zh: '读数不稳定' })
  const session = await host.session({ title, workspace })
  const done = say({ en: 'Done.', zh: '完成了。' })
  const first = [
    read('src/client.js'),
    write('src/retry.js', RETRY, SANDBOXED),
    edit('src/client.js', 'await fetch(', 'await retry(() => fetch(', SANDBOXED),
    edit('src/client.js', '}`)', '}`))', SANDBOXED),
    shell(
      "sed -i 's|return total /.*|return readings.length ? total / readings.length : NaN|' src/client.js",
      SANDBOXED,
    ),
    shell('git mv src/conf.js src/config.js', SANDBOXED),
  ]
  await session.run(
    [...first, done],
    undefined,
    say({ en: 'Retry failed readings, and fix the average', zh: '读数失败时重试，并修正平均值' }),
  )
  const second = [
    shell('git add -A && git commit -qm "Retry failed readings"', SANDBOXED),
    shell('git push -q origin main'),
    done,
  ]
  await session.run(second, 'allowed-once', say({ en: 'Commit and push it', zh: '提交并推送' }))
  await ui.unfoldWorkspace('forecast')
  await ui.openSession(title)
  return workspace
}

/** The line under a turn, the net change, a comment, an undone hunk, and a conflict with its ways on. */
export async function summaryScenes(stage: Stage): Promise<void> {
  const { ui, part, say, shoot } = stage
  const button = (within: Locator, name: Localized): Locator =>
    within.getByRole('button', { name: say(name), exact: true })
  const workspace = await playTurns(stage)
  const column = ui.page.getByRole('complementary', { name: say(CHANGES) })
  const closeColumn = (): Promise<void> =>
    button(ui.page.locator('[data-dockkit-tab]'), { en: 'Close', zh: '关闭' }).click()
  await part('turn').nth(1).waitFor()
  await shoot('turn-line', part('turn').first())
  await button(part('turn').first(), { en: 'Review changes', zh: '查看改动' }).click()
  await column.getByRole('table').first().waitFor()
  await shoot('turn-column')
  await closeColumn()

  await openView(stage, CHANGES)
  const hunks = part('tab').locator(part('hunk'))
  await hunks.first().waitFor()
  await shoot('changes')
  await button(hunks.first(), { en: 'Comment', zh: '评论' }).click()
  await hunks
    .first()
    .getByRole('textbox')
    .fill(say({ en: 'retry is not imported', zh: 'retry 没有导入' }))
  await button(hunks.nth(1), UNDO).click()
  await button(part('tab'), { en: 'Redo', zh: '重做' }).waitFor()
  await shoot('comment', hunks.first())
  await button(part('tab'), { en: 'Redo', zh: '重做' }).click()
  await hunks.nth(1).getByText('NaN').first().waitFor()
  await button(hunks.first(), { en: 'Remove this comment', zh: '删除这条评论' }).click()

  const client = readFileSync(join(workspace, 'src/client.js'), 'utf8')
  writeFiles(workspace, { 'src/client.js': client.replace('  return readings.length', '  // Or zero?\n$&') })
  await part('tab').getByRole('combobox').selectOption({ index: 2 })
  const askAgent = button(part('tab'), { en: 'Ask the agent to resolve it', zh: '请智能体来处理' })
  await askAgent.waitFor()
  await shoot('hunk-conflict', hunks.nth(1))
  await button(part('tab'), { en: 'Undo this turn', zh: '撤销这一轮' }).click()
  await askAgent.waitFor()
  await shoot('partial', askAgent)
  await button(part('tab'), { en: 'Undo the rest', zh: '撤销其余部分' }).click()
  await hunks.first().waitFor()
  await shoot('partial-done')
  await ui.page.getByRole('tab', { name: say({ en: 'Chat', zh: '对话' }) }).click()
  await shoot('turn-line-undone', part('turn').first())
}
