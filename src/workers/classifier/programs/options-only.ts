import type { Programs } from '../command.ts'
import { accessAll, useArguments, writeFile } from '../paths/access.ts'
import { blur } from '../word.ts'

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
  'mount umount': { valued: '-t -o', dryRun: '--fake' },
  'terraform tofu terragrunt': { valued: '-var -target -var-file -state' },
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
  artisan: { dryRun: '--pretend' },
  alembic: { dryRun: '--sql' },
  helm: { valued: '-n --namespace --kubeconfig --kube-context --set --set-string' },
  'gh glab': {
    valued: '-R --repo -t --title -b --body -m --message -X --method -q --jq -n --notes -H --header -S --search',
    files: (command) => useArguments({ ...command, words: command.args.operands }),
  },
  openssl: {
    valued: '-out -keyout -in',
    files(command) {
      const { args, scope, span } = command
      // A certificate is public, whatever its file is called.
      if (!/^(?:x509|verify|s_client|crl)$/.test(args.operand(0))) useArguments(command)
      for (const file of args.values('-out')) writeFile(scope, file, { text: blur(), span })
    },
  },
  'pytest py.test unittest jest vitest mocha': {
    valued: '-k -m -t -g --grep',
    files: ({ scope, args }) => accessAll(scope, args.operands, 'use'),
  },
}
