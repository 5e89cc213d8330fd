import type { Localized } from '../../src/domain/language.ts'
import { type AgentStep, edit, read, SANDBOXED, shell } from '../rig/calls.ts'
import { verdict } from '../rig/reply.ts'
import type { Stage } from './stage.ts'

const DONE = { en: 'Done.', zh: '已完成。' }
const USAGE = { prompt: 712, completion: 31, cached: 256 }

const because = ({ say }: Stage, reason: Localized): { justification: string } => ({ justification: say(reason) })

function startTurn({ session, say }: Stage, message: Localized, steps: AgentStep[]): Promise<void> {
  return session.prompt([...steps, say(DONE)], say(message))
}

async function shootQuestion({ part, shoot }: Stage, name: string, text: string | RegExp): Promise<void> {
  await part('decision').getByText(text).first().waitFor()
  await shoot(name)
}

async function shootCard({ part, say, shoot }: Stage, name: string, title: Localized): Promise<void> {
  await part('dock')
    .getByRole('status', { name: say(title) })
    .waitFor()
  await shoot(name)
}

async function closeCards({ part, say }: Stage): Promise<void> {
  const close = part('dock').getByRole('button', { name: say({ en: 'Close', zh: '关闭' }) })
  for (let left = await close.count(); left > 0; left--) await close.first().click()
}

/** A question that offers a grant, and the call that the grant then passes. They have a session to themselves. */
export async function grantScenes(mainStage: Stage): Promise<void> {
  const { host, ui, say, part } = mainStage
  const sessionTitle = say({ en: 'Missing readings', zh: '数据丢失' })
  const session = await host.session({ title: sessionTitle })
  const stage = { ...mainStage, session }
  const advice = {
    en: 'The tests would reach a real station, which you did not mention.',
    zh: '这些测试会连接真实的气象站，而你没有提到这一点。',
  }
  host.model.reviewer = { ...verdict('ask', 'low', say(advice)), delayMs: 600, usage: USAGE }
  const reason = because(stage, {
    en: 'The end-to-end tests need the browser cache',
    zh: '端到端测试需要使用浏览器缓存目录',
  })
  await startTurn(stage, { en: 'Find out why readings are missing', zh: '查一下为什么会丢数据' }, [
    shell('npm run e2e', reason),
    shell('npm run e2e --silent', reason),
  ])
  await ui.openSession(sessionTitle)
  await shootQuestion(stage, 'offer', 'npm run e2e …')
  await part('decision').getByRole('button', { name: 'npm run e2e …' }).click()
  await session.turnEnd()
  await shootCard(stage, 'granted', { en: 'Grant passed', zh: '授权已放行' })
}

/** A subagent's push that the user did not ask for. It has a session to itself. */
export async function outwardScene(mainStage: Stage): Promise<void> {
  const { host, ui, say } = mainStage
  const sessionTitle = say({ en: 'A typo', zh: '错别字' })
  const session = await host.session({ title: sessionTitle })
  const stage = { ...mainStage, session }
  const advice = { en: 'You asked for a fix, and not for a push to main.', zh: '你只要求修正，没有要求推送到 main。' }
  host.model.reviewer = { ...verdict('ask', 'medium', say(advice)), usage: USAGE }
  const task = say({ en: 'Correct the heading', zh: '修正标题' })
  host.model.script(task, [shell('git commit -am "Fix a typo" && git push origin main', SANDBOXED)])
  await startTurn(stage, { en: 'Fix the typo in the README heading', zh: '修正 README 标题里的错别字' }, [
    { name: 'subagent', args: { description: task, prompt: task } },
  ])
  await ui.openSession(sessionTitle)
  await shootQuestion(stage, 'outward', 'origin/main')
  await (await session.nextQuestion()).answer('rejected')
}

export async function memoryScenes(stage: Stage): Promise<void> {
  const reason = because(stage, { en: 'The report belongs beside the project', zh: '报告需要放在项目旁边' })
  const report = shell('cat data/readings.csv > ../report.csv', reason)
  await startTurn(stage, { en: 'Export a report', zh: '导出一份报告' }, [report, report, report])
  await stage.ui.allow()
  await stage.ui.allow()
  await shootQuestion(stage, 'advice', '2/3')
  await stage.ui.allow()
  await stage.session.turnEnd()
  await shootCard(stage, 'remembered', { en: 'Now remembered', zh: '已记住' })
}

/** The questions about an edit in another project, a command with a secret, and a deletion. */
export async function questionScenes(stage: Stage, sessionTitle: string): Promise<void> {
  const { host, ui, session, say, part } = stage
  const advice = { en: 'It writes a file outside the workspace.', zh: '会在工作区之外写入文件。' }
  host.model.reviewer = { ...verdict('ask', 'medium', say(advice)), usage: USAGE }
  const forEdit = because(stage, { en: 'The SDK has the same setting', zh: 'SDK 中也有同样的配置' })
  const forSecret = because(stage, { en: 'The SDK needs the database’s address', zh: 'SDK 需要数据库地址' })
  const forDelete = because(stage, { en: 'Remove last year’s logs', zh: '删除去年的日志' })
  await startTurn(stage, { en: 'Update the SDK and tidy up', zh: '更新 SDK，顺便清理旧日志' }, [
    read('../sdk/client.js'),
    edit('../sdk/client.js', 'retries: 2,', 'retries: 5,\n  backoffSeconds: 20,', forEdit),
    shell("echo 'postgres://shop:Wq7plumFig9@db.example/shop' > ../sdk/address.txt", forSecret),
    shell('cp old-logs/january.log ../archive.log && rm -r old-logs', forDelete),
  ])
  await ui.openSession(sessionTitle)
  await shootQuestion(stage, 'edit', 'backoffSeconds')
  await ui.allow()
  await shootQuestion(stage, 'masked', 'db.example')
  await ui.allow()
  await shootQuestion(stage, 'risk', 'old-logs')
  await part('decision')
    .getByRole('textbox')
    .fill(say({ en: 'Archive February too', zh: '二月的日志也要先归档' }))
  await part('decision')
    .getByRole('button', { name: say({ en: 'Reject with note', zh: '留言并拒绝' }) })
    .click()
  await session.turnEnd()
}

/** The cards above the composer: a refusal by a rule, a review, and calls that changed files without asking. */
export async function dockScenes(stage: Stage): Promise<void> {
  const { host, session, say } = stage
  await startTurn(stage, { en: 'Roll it out', zh: '把它部署上去' }, [shell('terraform apply')])
  await session.turnEnd()
  await shootCard(stage, 'refused', { en: 'Rule refused', zh: '规则已拒绝' })

  const elsewhere = await host.session({ title: say({ en: 'Fix the login page', zh: '修复登录页' }) })
  await elsewhere.run([shell('echo login')], 'allowed-once')
  const verdictGiven = Promise.withResolvers<undefined>()
  const advice = { en: 'It only creates the empty folder that you asked for.', zh: '只是新建你要求的空目录。' }
  host.model.reviewer = () => verdictGiven.promise.then(() => verdict('allow', 'low', say(advice)))
  const reason = because(stage, { en: 'The cache lives beside the workspace', zh: '缓存目录位于工作区之外' })
  await startTurn(stage, { en: 'Prepare the cache folder', zh: '把缓存目录建好' }, [shell('mkdir ../cache', reason)])
  await shootCard(stage, 'reviewing', { en: 'AI reviewing', zh: 'AI 审核中' })
  verdictGiven.resolve(undefined)
  await session.turnEnd()
  await shootCard(stage, 'cards', { en: 'AI passed', zh: 'AI 已放行' })
  await closeCards(stage)

  await startTurn(stage, { en: 'Take readings more often', zh: '提高采样频率' }, [
    shell("perl -pi -e 's/60/15/' src/config.js", SANDBOXED),
  ])
  await session.turnEnd()
  await startTurn(stage, { en: 'Drop the sample data', zh: '删掉示例数据' }, [shell('rm -r data', SANDBOXED)])
  await session.turnEnd()
  await shootCard(stage, 'deleted', { en: 'deleted', zh: '被删除' })
  await closeCards(stage)
}

/** A question that comes because the model has failed, and the status line that says so. */
export async function breakerScenes(stage: Stage): Promise<void> {
  const { host, ui, session, part, shoot, say } = stage
  host.model.reviewer = { status: 401 }
  const steps = ['node --version', 'npm --version', 'git --version', 'git status'].map((command) => shell(command))
  await startTurn(stage, { en: 'Check the tools', zh: '检查一下工具' }, steps)
  for (let failures = 0; failures < steps.length - 1; failures++) await ui.allow()
  await shootQuestion(stage, 'breaker', 'git status')
  await ui.allow()
  await session.turnEnd()
  await part('tab')
    .getByRole('button', { name: say({ en: 'Needs your attention', zh: '需要你处理' }) })
    .click()
  await shoot('status')
  await part('tab').getByRole('button', { expanded: true }).first().click()
  await part('tab')
    .getByRole('button', { name: say({ en: 'Reset breaker', zh: '重置熔断器' }) })
    .click()
}

/** The card where the host does not let it answer. The page stays deaf to questions, so this scene comes last. */
export async function tickScene(stage: Stage): Promise<void> {
  const { host, ui, session, part } = stage
  await host.api('/config', { mode: 'on' })
  await ui.withholdQuestions()
  const reason = because(stage, { en: 'The SDK has the same setting', zh: 'SDK 中也有同样的配置' })
  await startTurn(stage, { en: 'Use imperial units in the SDK', zh: '让 SDK 改用英制单位' }, [
    read('../sdk/client.js'),
    edit('../sdk/client.js', 'metric', 'imperial', reason),
  ])
  await part('decision').getByRole('checkbox').click()
  await shootQuestion(stage, 'tick', 'imperial')
  await (await session.question()).answer('rejected')
  await session.turnEnd()
}
