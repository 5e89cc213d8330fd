import { statSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { InputError } from '../domain/errors.ts'

/** For `parseArgs`, in every command that reads the host's storage. */
export const DSH_HOME_OPTION = { 'dsh-home': { type: 'string' } } as const
export const DSH_HOME_HELP = "DSH's home folder (default: $DSH_HOME, else ~/.dsh)"

/** Finds the folder the way the host does: a blank value counts as none, and a leading `~` is the home folder. */
export function dshHomeFrom(values: { 'dsh-home'?: string }): string {
  const given = [values['dsh-home'], process.env.DSH_HOME].find((path) => path?.trim())
  return resolve(given?.replace(/^~(?=$|[\\/])/, homedir) ?? join(homedir(), '.dsh'))
}

/** A mistyped folder must not look like one with nothing in it. */
export function existingDshHome(values: { 'dsh-home'?: string }): string {
  const dshHome = dshHomeFrom(values)
  if (statSync(dshHome, { throwIfNoEntry: false })?.isDirectory()) return dshHome
  throw new InputError(`there is no DSH home at ${dshHome}; name it with --dsh-home or $DSH_HOME`)
}
