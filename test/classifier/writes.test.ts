import { mkdirSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { zipSync } from 'fflate'
import { createSync } from 'tar'
import { describe, expect, test } from 'vitest'
import { MAX_PATHS, MAX_UNPACKED_BYTES, MAX_WALKED_ENTRIES } from '../../src/workers/classifier/limits.ts'
import { check, patch, pwsh, workspace, write, writesOf } from './support.ts'

const FILES = {
  '.env': '',
  'a.log': '',
  'notes.md': '',
  'dev.db': '',
  'dist/a.js': '',
  'src/a.ts': '',
  'src/b.log': '',
  'kit/.env': '',
  'kit/new.md': '',
  'kit/src/a.ts': '',
  'clean.sh': 'rm -r dist\nrm -r src',
  'report.sql': 'select 1;',
}

const expectWrites = (call, expected) => expect(writesOf(call, workspace(FILES))).toBe(expected)
const python = (code) => `python3 -c "${code}"`
const node = (code) => `node -e "const fs = require('fs'); ${code}"`

test.each([
  ['echo x > a.log 2>/dev/null; echo y >> notes.md', 'overwrite a.log, write notes.md'],
  ['ls >| a.log; ls &> notes.md; ls &>> .env', 'overwrite a.log, overwrite notes.md, write .env'],
  ['ls | tee -a a.log | tee .env', 'write a.log, overwrite .env'],
  ['sed -i s/a/b/ src/*.log', 'edit src/b.log'],
  ['perl -pi -e s/a/b/ .env; yq -i .a=1 a.log; vim notes.md', 'edit .env, edit a.log, edit notes.md'],
  ['sed -i s/a/b/ di*; tool -o src; patch -d kit', 'fill dist, fill src, fill kit'],
  [`awk '{ print $1 > ".env" }' a.log; uniq a.log notes.md`, 'overwrite .env, overwrite notes.md'],
  ['prettier --config a.log --write notes.md src; prettier --check .env; tool -i .env', 'edit notes.md'],
  [
    'openssl req -keyout .env -out a.log; tool --output=notes.md',
    'overwrite .env, overwrite a.log, overwrite notes.md',
  ],
  ['ssh-keygen -f .env; ssh-keygen -y -f a.log', 'overwrite .env'],
  ['curl -O https://example.com/a.log; wget https://example.com/.env', 'overwrite a.log, write .env'],
  [
    'gzip a.log; gzip -k notes.md; gunzip -f .env.gz',
    'delete a.log, write a.log.gz, write notes.md.gz, delete .env.gz, overwrite .env',
  ],
  ['git checkout -- notes.md src', 'overwrite notes.md'],
  ['sh clean.sh', 'delete dist, delete src'],
  ['chmod 644 a.log; chmod -R 777 src; chmod 700 dist', 'attributes a.log, attributes src, write dist'],
  ['chmod -x a.log notes.md', 'attributes a.log, attributes notes.md'],
  ['chattr -i a.log notes.md', 'attributes a.log, attributes notes.md'],
  ['chown --reference=src a.log notes.md', 'attributes a.log, attributes notes.md'],
  ['scp a.log host:b.log; ssh host "rm a"; echo > "$OUT"', ''],
  ['sqlite3 dev.db "delete from u where id = 1"', 'edit dev.db'],
  ['./dump | sqlite3 dev.db', 'edit dev.db'],
  ['sqlite3 dev.db ".read seed.sql"', 'edit dev.db'],
  [`sqlite3 -header dev.db "select 'delete' from u" .tables 'pragma table_info(u)'; sqlite3 dev.db < report.sql`, ''],
  ['sqlite3 -readonly dev.db "$QUERY"', ''],
  [python("import sqlite3; c = sqlite3.connect('dev.db'); c.execute('update u set a = 1 where b')"), 'edit dev.db'],
  [
    python("open('.env', 'w'); open('a.log', 'a'); open('notes.md', 'r+')"),
    'overwrite .env, write a.log, edit notes.md',
  ],
  [python("from pathlib import Path; Path('a.log').replace('.env')"), 'delete a.log, overwrite .env'],
  [node("fs.createWriteStream('.env'); fs.writeFileSync('a.log', '', { flag: 'a' })"), 'overwrite .env, write a.log'],
  [`perl -e 'open(F, ">", ".env"); open(G, ">>a.log")'`, 'overwrite .env, write a.log'],
  [write('src/new.ts'), 'overwrite src/new.ts'],
  [{ tool: 'edit', args: { file_path: '.env', old_string: 'a', new_string: 'b' } }, 'edit .env'],
  [patch('Update File: .env'), 'edit .env'],
  [{ tool: 'run_code', args: { code: "await tools.write({ file_path: '.env', content: '' })" } }, 'write .env'],
  [
    pwsh('Set-Content .env x; Add-Content a.log x; New-Item notes.md; ni dev.db -Force'),
    'overwrite .env, write a.log, write notes.md, overwrite dev.db',
  ],
  [pwsh('Rename-Item src\\a.ts b.ts'), 'delete src/a.ts, overwrite src/b.ts'],
  [{ tool: 'other', args: { title: 'notes.md' } }, ''],
])('%j writes %j', expectWrites)

test.each([
  ['mv a.log src', 'delete a.log, overwrite src/a.log'],
  ['cp notes.md ~/n.md', 'overwrite ../n.md'],
  ['cp -n a.log .env; ln -s a.log notes.md; ln -sf a.log dev.db', 'write .env, write notes.md, overwrite dev.db'],
  ['mv -n a.log .env', 'delete a.log, write .env'],
  ['cp -r kit/. .', 'fill ., overwrite .env, overwrite src/a.ts'],
  ['cp -rT kit .', 'fill ., overwrite .env, overwrite src/a.ts'],
  [
    'find kit -type f -exec cp {} . \\;',
    'overwrite .env, overwrite new.md, fill src, overwrite src/a.ts, overwrite a.ts',
  ],
  ['cp -r kit t; cp -r t/. .', 'fill t, fill ., overwrite .env, overwrite src/a.ts'],
  ['d=$(mktemp -d) && echo > "$d/.env" && cp -r "$d/." .', 'fill ., overwrite .env'],
  ['cp -r kit dist', 'fill dist/kit'],
  ['cp -r kit/* .', 'overwrite new.md, fill src, overwrite src/a.ts'],
  ['rsync -a --exclude .env kit/ .', 'fill ., overwrite src/a.ts'],
  ['rsync -a host:app/kit/ .', 'overwrite .'],
  [
    python("import shutil; shutil.copytree('kit', '.', dirs_exist_ok=True)"),
    'fill ., overwrite .env, overwrite src/a.ts',
  ],
  [pwsh('Copy-Item kit\\* . -Recurse'), 'overwrite .env, overwrite new.md, fill src, overwrite src/a.ts'],
  [pwsh('robocopy kit . /E'), 'fill ., overwrite .env, overwrite src/a.ts'],
])('the copy %j writes %j', expectWrites)

test.each([
  ['grep -rl foo . | xargs sed -i s/foo/bar/', 'edit . [foo]'],
  ["sed -i s/a/b/ $(grep -rl 'old\\.names*' src)", 'edit src [old.name]'],
  ["grep -rlE 'foo|bar' src | sort -u | grep -v test | xargs sed -i s/a/b/", 'edit src'],
  ["grep -rlZ --include='*.log' foo | xargs -0 sed -i s/a/b/", 'edit a.log [foo], edit src/b.log [foo]'],
  ['for f in $(rg -l foo); do sed s/a/b/ "$f" > /dev/null; perl -pi -e 1 "$f"; done', 'edit . [foo]'],
  ['git grep -l foo | while read -r f; do sed -i s/a/b/ "$f"; done', 'edit . [foo]'],
  ['grep -rL foo src | xargs sed -i s/a/b/', 'edit src'],
  ['grep -rl foo src | xargs sed -i s/a/b/; grep -rl bar src | xargs sed -i s/a/b/', 'edit src'],
  ['find src -type f | xargs grep -l foo | xargs sed -i s/a/b/', 'edit src [foo]'],
  ['find . -type f -exec sed -i s/a/b/ {} +', 'edit .'],
  ["find -L src -name '*.ts' -exec sed -i s/a/b/ {} +", 'edit src'],
  ['ls *.log | xargs sed -i s/a/b/', 'edit a.log'],
  ['grep -rl foo . | xargs wc -l', ''],
])('the search %j writes %j', expectWrites)

describe('archives', () => {
  function withArchives() {
    const places = workspace(FILES)
    const { cwd } = places
    createSync({ gzip: true, cwd: join(cwd, 'kit'), file: join(cwd, 'kit.tgz') }, ['.'])
    createSync({ cwd, file: join(cwd, 'kit.tar') }, ['kit'])
    writeFileSync(join(cwd, 'kit.zip'), zipSync({ '.env': new Uint8Array(1), 'new.md': new Uint8Array(1) }))
    return places
  }

  test.each([
    ['tar xzf kit.tgz', 'fill ., overwrite .env, overwrite src/a.ts'],
    ['tar xz --exclude .env < kit.tgz', 'fill ., overwrite src/a.ts'],
    ['tar -xf kit.tar --strip-components=1 kit/src', 'fill ., overwrite src/a.ts'],
    ['tar xzf kit.tgz -C dist', 'fill dist'],
    ['tar xkf kit.tgz', 'fill .'],
    ['tar xJf clean.sh -C src', 'overwrite src'],
    ['curl https://example.com/a.tgz | tar xz', 'fill .'],
    ['unzip -o kit.zip', 'fill ., overwrite .env'],
    ['unzip -n kit.zip', 'fill .'],
    [python("import zipfile; zipfile.ZipFile('kit.zip').extractall()"), 'fill ., overwrite .env'],
    [pwsh('Expand-Archive kit.zip . -Force'), 'fill ., overwrite .env'],
  ])('%j writes %j', (call, expected) => expect(writesOf(call, withArchives())).toBe(expected))

  test('one that is too large to list may replace anything in the folders that it starts with', () => {
    const places = workspace(FILES)
    truncateSync(join(places.cwd, 'dist/a.js'), MAX_UNPACKED_BYTES)
    createSync({ gzip: { level: 1 }, cwd: places.cwd, file: join(places.cwd, 'big.tgz') }, ['dist'])
    expect(writesOf('tar xf big.tgz', places)).toBe('fill ., overwrite dist')
  })
})

describe('large trees', () => {
  function withFiles(count) {
    const places = workspace(FILES)
    mkdirSync(join(places.cwd, 'many'))
    for (let index = 0; index < count; index++) writeFileSync(join(places.cwd, 'many', `${index}.txt`), '')
    return places
  }

  test('a search for several names walks the tree once', () => {
    const names = Array.from({ length: 30 }, (_, index) => `-name '*.x${index}' -o`).join(' ')
    const { findings } = check(`find . \\( ${names} -name 'b.l*' \\) -delete`, withFiles(MAX_PATHS))
    expect(findings[0].targets).toEqual([expect.stringMatching(/b\.log$/)])
  })

  test('a folder stands for more writes than can be listed', () => {
    expect(writesOf('sed -i s/a/b/ many/* .env', withFiles(MAX_PATHS + 1))).toBe('edit .env, edit many')
  })

  test('a search that cannot be finished has no known targets, and may change anything where it starts', () => {
    const places = withFiles(MAX_WALKED_ENTRIES)
    mkdirSync(join(places.cwd, 'many/more'))
    expect(check("find many -name '*.log' -delete", places).findings[0].targets).toBeUndefined()
    expect(writesOf("find many -name '*.log' -exec sed -i s/a/b/ {} +", places)).toBe('edit many')
  })
})
