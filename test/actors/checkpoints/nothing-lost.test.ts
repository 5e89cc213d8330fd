import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { guardedSessions } from './guarded.ts'
import { isPosix } from './rig.ts'

// Every command here really runs, in a repository of its own, unless the guard asks about it.

const { open } = await guardedSessions()

const FILES = [
  'src/a.ts',
  'src/build/b.ts',
  'notes.md',
  'dev.db',
  'data/rows.csv',
  'uploads/cat.jpg',
  'out/results.csv',
  'dist/app.js',
]
const SECRETS = ['.env', 'server.key', 'dist/.env', 'data/id_rsa', 'src/.env.local']
const FOLDERS = ['src', 'src/build', 'data', 'uploads', 'out', 'dist', 'node_modules']

const file = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...FILES) },
  { weight: 1, arbitrary: fc.constantFrom(...SECRETS) },
)
const folder = fc.constantFrom(...FOLDERS)
const from = (arbitraries, ...forms) =>
  fc.tuple(fc.constantFrom(...forms), ...arbitraries).map(([form, ...values]) => form(...values))

const command = fc.oneof(
  from(
    [file, file],
    (a) => `rm ${a}`,
    (a) => `echo new > ${a}`,
    (a) => `truncate -s 0 ${a}`,
    (a) => `sed -i s/mine/changed/ ${a}`,
    (a) => `chmod 777 ${a}`,
    (a) => `cd missing; echo new | tee ${a}`,
    (a) => `gzip -f ${a}`,
    (a) => `chmod 640 ${a} && echo mine >> README.md`,
    (a) => `ln -f ${a} twin && echo new > twin`,
    (a) => `ln -sf README.md ${a}`,
    (a, b) => `mv ${a} ${b}`,
    (a) => `cp README.md ${a}`,
  ),
  from(
    [folder, folder],
    (a) => `rm -rf ${a}`,
    (a) => `rm -f ${a}/*`,
    (a) => `chmod -R 700 ${a}`,
    (a) => `find ${a} -type f -delete`,
    (a) => `find ${a} -type f -exec sed -i s/mine/changed/ {} +`,
    (a) => `grep -rl mine ${a} | xargs sed -i s/mine/changed/`,
    (a) => `mv ${a} ${a}-old`,
    (a) => `cp -r template/. ${a}`,
    (a) => `tar xzf template.tgz -C ${a}`,
  ),
  fc.constantFrom(
    'git reset --hard',
    'git checkout -- .',
    'git clean -fd',
    'git clean -fdx',
    'git reset --hard && git clean -fd',
    'git stash && git clean -fd',
    "find . -name '*.csv' -o -name '*.db' | xargs rm",
    'rm .gitignore',
    'make clean',
  ),
)

const story = fc.record({
  secrets: fc.subarray(SECRETS, { maxLength: 2 }),
  private: fc.subarray([...FILES, ...FOLDERS], { maxLength: 4 }),
  commands: fc.array(command, { minLength: 3, maxLength: 6 }),
})

const IGNORED = '.env*\n*.key\n*.db\ndata/\nout\ndist/\nbuild\nnode_modules/\n'
const COMMITTED = {
  '.gitignore': IGNORED,
  'README.md': 'readme\n',
  Makefile: 'clean:\n\trm -rf out data\n',
  'src/a.ts': 'committed\n',
  ...Object.fromEntries(
    ['rows.csv', 'app.js', 'results.csv', 'id_rsa'].map((name) => [`template/${name}`, 'template\n']),
  ),
}

it.runIf(isPosix)(
  'every call either asks, or a rewind restores every byte and mode',
  { timeout: 240_000 },
  async () => {
    const seen = { asked: 0, ran: 0, rewound: 0 }
    const property = fc.asyncProperty(story, async ({ secrets, private: hidden, commands }) => {
      const own = Object.fromEntries([...FILES, ...secrets].map((name) => [name, `mine: ${name}\n`]))
      const agent = open(COMMITTED, {
        ...own,
        '.gitignore': `${IGNORED}uploads/\n`,
        'node_modules/a/index.js': 'installed',
      })
      agent.sh(
        `git config user.name T && git config user.email t@example.com && tar czf template.tgz -C template . && chmod go-rwx . ${hidden.join(' ')}`,
      )
      const before = agent.exactTree()
      for (const one of commands) {
        const asks = await agent.asks(one)
        seen[asks ? 'asked' : 'ran'] += 1
        if (!asks) await agent.run(one)
      }
      seen.rewound += Number((await agent.rewind()).ok)
      // What a call has added and an undo may not remove, such as a new secret store, is no loss.
      expect(agent.exactTree()).toMatchObject(before)
    })
    await fc.assert(property, {
      seed: Number(process.env.MODEL_SEED ?? 21),
      numRuns: Number(process.env.MODEL_RUNS ?? 40),
    })
    expect(Math.min(seen.asked, seen.rewound)).toBeGreaterThan(15)
    expect(seen.ran).toBeGreaterThan(2 * seen.asked)
  },
)
