import type { Command } from '../command.ts'
import { compile, type Pattern } from './pattern.ts'

/** A test of whether a command matches any of these patterns, which tries only those of its program. */
export function indexed(sources: string[]): (command: Command) => boolean {
  const byProgram = new Map<string, Pattern[]>()
  for (const pattern of sources.map(compile)) {
    for (const name of pattern.programs) byProgram.set(name, [...(byProgram.get(name) ?? []), pattern])
  }
  return ({ name, args }) => byProgram.get(name)?.some((pattern) => pattern.matches(args)) ?? false
}
