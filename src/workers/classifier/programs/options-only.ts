import type { Programs } from '../command.ts'
import { accessAll, useArguments, writeFile } from '../paths/access.ts'
import { repositoryRoot } from '../paths/repository.ts'
import { unknownFrom, type Word } from '../word.ts'
import { afterDashes, elsewhere, startLine } from './start.ts'

/** Programs of which we need little more than their options. */
export const OPTIONS_ONLY: Programs = {
  'apt apt-get aptitude': { valued: '-o -t -c', dryRun: '-s --simulate --just-print --no-act --print-uris' },
  'dnf yum microdnf': { dryRun: '--assumeno' },
  apk: { dryRun: '-s --simulate' },
  brew: { dryRun: '-n' },
  'dpkg rpm': { dryRun: '--no-act --simulate --test' },
  choco: { dryRun: '--noop --whatif --what-if' },
  'modprobe rclone gsutil mke2fs fsck e2fsck': { dryRun: '-n' },
  wipefs: { dryRun: '-n --no-act' },
  umount: { valued: '-t -o', dryRun: '--fake' },
  'terraform tofu terragrunt': {
    valued: '-var -target -var-file -state -state-out -backup',
    files(command) {
      // Terraform works with the state that these name, and shows none of it.
      const states = command.args.values('-state -state-out -backup').map(({ span }) => span)
      const isState = ({ span, text }: Word): boolean =>
        states.includes(span) || text.startsWith('-backend-config=key=')
      useArguments({ ...command, words: command.words.filter((word) => !isState(word)) })
    },
  },
  'venv virtualenv': {
    valued: '--prompt -p --python',
    files: ({ scope, args }) => accessAll(scope, args.operands, 'list'),
  },
  // Named like a cmdlet.
  'update-alternatives': {},
  pip: {
    valued: '-t --target --prefix --root',
    files(command) {
      useArguments(command)
      accessAll(command.scope, command.args.values('-t --target --prefix --root'), 'write')
    },
  },
  date: { valued: '-I -d --date -r' },
  pulumi: { dryRun: '--preview-only' },
  alembic: { dryRun: '--sql' },
  helm: { valued: '-n --namespace --kubeconfig --kube-context --set --set-string' },
  'gh glab': {
    valued: '-R --repo -t --title -b --body -m --message -X --method -q --jq -n --notes -H --header -S --search',
    files(command) {
      const { args, scope } = command
      useArguments({ ...command, words: args.operands })
      if (args.operand(1) === 'checkout') scope.scan.updated.set(repositoryRoot(scope), 'new')
    },
    run: (command) =>
      command.args.operand(1) === 'ssh'
        ? startLine(command, afterDashes(command), elsewhere(command.scope))
        : undefined,
  },
  openssl: {
    valued: '-out -keyout -in',
    files(command) {
      const { args, scope, span } = command
      // A certificate is public, whatever its file is called.
      if (!/^(?:x509|verify|s_client|crl)$/.test(args.operand(0))) useArguments(command)
      for (const file of args.values('-out -keyout')) writeFile(scope, file, { text: unknownFrom(), span })
    },
  },
  'pytest py.test unittest jest vitest mocha': {
    valued: '-k -m -t -g --grep --basetemp',
    files: ({ scope, args }) => accessAll(scope, args.operands, 'use'),
  },
}
