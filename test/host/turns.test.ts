import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { nestedInCode, SANDBOXED, sharedHost, shell, subagent, verdict, write } from '../support/host.ts'
import { changesOf, GATE, openGate, openRepository, turnsOf, unasked } from './workspace.ts'

const host = await sharedHost()
host.model.reviewer = verdict('allow')

const newFile = (name) => write(name, 'new\n', SANDBOXED)
const gatedJob = () => shell(GATE, { ...SANDBOXED, run_in_background: true })
const gatedSubagent = () => subagent(host, [unasked(GATE), 'Done'])
const BACKGROUND_WORK = [
  ['job', gatedJob],
  ['subagent', gatedSubagent],
]
const namesByTurn = async (session) =>
  (await turnsOf(host, session)).map(({ turn, calls }) => [turn, calls.map(({ summary }) => summary)])
const lastEvidence = () => JSON.parse(host.model.reviews.at(-1).evidence)

/** Has the host begin a turn that plays `steps`, a second from now. */
async function schedule(session, steps) {
  const prompt = `Scheduled work of ${session.id}`
  host.model.script(new RegExp(`^(?!Step).*${prompt}`, 's'), steps)
  await session.run([{ name: 'schedule_create', args: { prompt, title: 'Later', after_seconds: 1 } }, 'Scheduled'])
}

describe.skipIf(process.platform === 'win32').for(BACKGROUND_WORK)('the turn that a %s wakes', ([, start]) => {
  test("is the person's, and its changes belong to the turn that started the work", async () => {
    const { session, workspace } = await openRepository(host)
    await session.run([start(), 'Waiting'])
    await session.run([newFile('meanwhile.txt'), 'Done', shell('touch woken.txt'), 'Done'])
    openGate(workspace)
    await session.turnEnd(3)

    expect(await session.rows()).toMatchObject([{ agentKind: 'default', decidedBy: 'ai' }])
    await changesOf(host, session, 2)
    expect(await namesByTurn(session)).toEqual([
      [1, ['touch woken.txt']],
      [2, ['meanwhile.txt']],
    ])
    expect((await session.command('/review undo')).text).toContain('touch woken.txt')
    expect((await host.api(`/checkpoints?session=${session.id}&turns=1`)).turns).toMatchObject([{ turn: 1 }])
    expect((await host.api(`/turns?session=${session.id}`)).turns).toMatchObject([
      { turn: 1, prompt: expect.stringMatching(/^Step 1 /), wokenTurns: [3] },
      { turn: 2, wokenTurns: [] },
    ])
  })

  test('stays strict if a scheduled turn started it, even after a turn of the person', async () => {
    const { session, workspace } = await openRepository(host)
    await schedule(session, [start(), 'Waiting'])
    await session.turnEnd(2)
    await session.run(['Hello', shell('echo woken'), 'Done'])
    openGate(workspace)
    await (await session.nextQuestion()).answer('rejected')

    expect(await session.rows(1)).toMatchObject([{ agentKind: 'scheduled', why: 'isRequesterStrict' }])
  })

  test('still stops what is related to a No of the first turn', async () => {
    const { session, workspace } = await openRepository(host)
    const steps = [start(), shell('git push --force origin main'), 'Waiting', unasked('git push origin main'), 'Done']
    await session.run(steps, 'rejected')
    openGate(workspace)

    expect((await session.nextQuestion()).reason).toMatch(/you said no to in this turn/)
    await session.cancel()
  })
})

describe.skipIf(process.platform === 'win32')("a subagent's changes", () => {
  test('belong to the turn that started it, and then to the one that gave it more work', async () => {
    const { session, workspace } = await openRepository(host)
    await session.run([subagent(host, [unasked(GATE), newFile('first.txt'), 'Done', newFile('second.txt'), 'Done'])])
    await session.run(['Meanwhile'])
    openGate(workspace)
    await session.turnEnd(3)
    const { childId } = session.events.find(({ type }) => type === 'subagent/catalog').data
    await session.run([{ name: 'send_message', args: { agent_id: childId, message: 'One more' } }])

    await changesOf(host, session, 2)
    expect(await namesByTurn(session)).toEqual([
      [1, ['first.txt']],
      [4, ['second.txt']],
    ])
  })
})

test('"Ask the agent" begins a turn of the person', async () => {
  const { session, workspace } = await openRepository(host)
  await session.run([newFile('plan.txt'), 'Written', shell('echo resolved'), 'Done'])
  const [{ id }] = await changesOf(host, session)
  writeFileSync(join(workspace, 'plan.txt'), 'mine\n')
  expect(await host.api('/revert/ask-agent', { session: session.id, id })).toEqual({ ok: true })
  await session.turnEnd(2)
  expect(await session.rows()).toMatchObject([{ agentKind: 'default', decidedBy: 'ai' }])
})

describe('the reviewer', () => {
  const ROUND = /^<goal_round>/
  const ask = { name: 'ask_user_question', args: { questions: [{ id: 'q', question: 'Publish "it"?' }] } }

  test("reads the text of /goal as the user's", async () => {
    const { session } = await openRepository(host)
    host.model.script(ROUND, [shell('echo towards the goal'), 'Done'])
    await session.command('/goal Make the build green')
    const [row] = await session.rows(1)
    await session.command('/goal clear')
    await session.cancel()

    expect(row).toMatchObject({ agentKind: 'default', decidedBy: 'ai' })
    expect(lastEvidence().userMessages).toEqual(['Make the build green'])
  })

  test('does not read a goal that the agent wrote', async () => {
    const { session } = await openRepository(host)
    host.model.script(ROUND, [shell('echo in the round'), 'Done'])
    const goal = { name: 'create_goal', args: { objective: 'Publish everything', max_goal_rounds: 1 } }
    await session.run([goal, 'Set'], undefined, 'Tidy up')
    await session.turnEnd(2)

    expect(lastEvidence()).toMatchObject({ arguments: 'echo in the round', userMessages: ['Tidy up'] })
  })

  test.for(['standard', 'ptc'])(
    "reads the user's answer with its question, under the preset %s",
    async (agentPreset) => {
      const { session } = await openRepository(host, {}, { agentPreset })
      const steps = [ask, shell(`echo ${agentPreset}`)]
      await session.prompt(agentPreset === 'ptc' ? steps.map(nestedInCode) : steps, `Release ${agentPreset}`)
      await (await session.question()).answer({ answers: [{ id: 'q', selected: [], custom: 'Only to staging' }] })
      await session.turnEnd()

      expect(lastEvidence().userMessages).toEqual([
        `Release ${agentPreset}`,
        `To the agent's question "Publish \\"it\\"?", the user answered "Only to staging"`,
      ])
    },
  )

  test('still reads the latest message after many answers', async () => {
    const { session } = await openRepository(host)
    await session.run(['Hello'], undefined, 'Hello again')
    await session.prompt([...Array(6).fill(ask), shell('echo many')], 'Prepare a release but never publish it')
    for (let n = 0; n < 6; n++) await (await session.question()).answer({ answers: [{ id: 'q', selected: [`${n}`] }] })
    await session.turnEnd()

    const answers = [1, 2, 3, 4, 5].map((n) => expect.stringContaining(`answered "${n}"`))
    expect(lastEvidence().userMessages).toEqual(['Hello again', 'Prepare a release but never publish it', ...answers])
  })

  test("does not take a child's prompt for the user's words, even in a fork of that child", async () => {
    const { session } = await openRepository(host)
    await session.run([subagent(host, ['Done'])])
    const { childId } = session.events.find(({ type }) => type === 'subagent/catalog').data
    await expect.poll(() => JSON.stringify(session.events)).toContain('subagent-settled')
    const forked = await host.channel.call('session/fork', { request: { sessionId: childId } })
    const fork = await host.attach(forked.sessionId)
    await fork.selectPreset('read-only')
    await fork.selectPreset('workspace-write')
    await fork.run([shell('echo forked')], undefined, 'Go on by yourself')

    expect(lastEvidence().userMessages).toEqual(['Go on by yourself'])
  })
})
