/** One subcommand of `dsh-review-hub`. `run` returns the exit code, and throws `InputError` for bad input. */
export interface CliCommand {
  usage: string
  run(argv: string[]): Promise<number>
}
