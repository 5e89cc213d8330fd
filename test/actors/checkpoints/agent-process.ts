import { openEngine, openSession } from './rig.ts'

// Runs a command in a process of its own, whose disk or PATH the test has restricted, and prints what came of it.

const { dshHome, workspace, session, command, ending, undo } = JSON.parse(process.argv[2])
const engine = openEngine(dshHome)
const agent = openSession(engine, workspace, session)
const result = {}
if (command) {
  result.secured = await agent.secure(command)
  const { checkpoint } = await agent.begin('bash', { command }, { callId: 'call' })
  if (ending === 'refused') await checkpoint.pause()
  else agent.sh(command)
  if (ending === 'killed' || ending === 'refused') process.kill(process.pid, 'SIGKILL')
  await checkpoint.finish()
}
result.problems = engine.checkpoints.problems().map(({ id, message }) => `${id}: ${message.en}`)
if (undo) result.reply = await engine.checkpoints.revert({ session, callId: 'call' })
console.log(JSON.stringify(result))
await engine.checkpoints.close()
