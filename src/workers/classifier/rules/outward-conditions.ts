import type { Command } from '../command.ts'
import { changesService } from '../commands/verbs.ts'
import { clientDatabases, migratedDatabases } from '../outward/databases.ts'
import { addressIn, hostOf, isLocalAddress, namedDestinations } from '../outward/destinations.ts'
import { originOf } from '../outward/pushes.ts'
import { copiesOut, copyTarget } from '../outward/services.ts'
import type { RuleTest } from './rule.ts'

// What the outward rules need to know about a command beyond its pattern: whether it counts, and where it goes.

/** A GraphQL query is sent with the same options as a change. */
function changesThroughApi({ args, words }: Command): boolean {
  if (args.operand(1) === 'graphql')
    return args.has('--input') || words.some(({ text }) => /\bmutation\b|=@/.test(text))
  const method = /(?:^| )(?:-X ?|--method[ =])(\S+)/.exec(words.map(({ text }) => text).join(' '))?.[1]
  return method === undefined ? args.has('-f -F --field --raw-field --input') : method.toUpperCase() !== 'GET'
}

export const changesForge: RuleTest = (command) =>
  !/^(?:auth|config|alias|completion)$/.test(command.args.operand(0)) &&
  (command.args.operand(0) === 'api' ? changesThroughApi : changesService)(command)
export const copiesWithCloudTool: RuleTest = ({ args }) =>
  /^(?:s3|storage|oss) (?:cp|sync|rsync)$/.test(args.lowerCaseOperands.slice(0, 2).join(' '))
export const changesCloud: RuleTest = (command) => !copiesWithCloudTool(command) && changesService(command)
export const reachesOtherHost: RuleTest = ({ args }) => args.operands.length > 0 && !isLocalAddress(args.operand(0))
export const namesOtherBroker: RuleTest = ({ words }) => !words.some(({ text }) => /localhost|127\.0\.0\.1/.test(text))
export const migratesElsewhere: RuleTest = (command) => migratedDatabases(command).length > 0
export const restoresElsewhere: RuleTest = (command) => clientDatabases(command).length > 0

export function forgeDestinations(command: Command): string[] {
  const named = namedDestinations(command)
  return named.length > 0 ? named : originOf(command)
}

export function uploadDestinations(command: Command): string[] {
  const { lowerCaseOperands, operands, doubtful } = command.args
  const pushAt = lowerCaseOperands.indexOf('push')
  if (pushAt >= 0)
    return operands.slice(pushAt + 1).flatMap((word) => (doubtful.has(word) ? [] : (addressIn(word.text) ?? word.text)))
  const target = copyTarget(command)
  return copiesOut(command) ? [addressIn(target) ?? hostOf(target)] : namedDestinations(command)
}
