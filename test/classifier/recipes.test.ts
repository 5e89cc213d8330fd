import { join, relative } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Disk } from '../../src/workers/classifier/paths/disk.ts'
import { check, workspace, writesOf } from './support.ts'

const FILES = { '.env': 'API_TOKEN=abc\nSTORE=data', 'a.c': '', 'a.o': '', 'data/a': '', 'build/a': '', 'web/old': '' }

/** What a call's deletions can destroy, relative to the workspace. `?` stands for targets that are not known. */
function lossOf(command, files) {
  const places = workspace({ ...FILES, ...files })
  const found = check(command, places).findings.filter((finding) => finding.class === 'delete')
  for (const { script } of found) expect(script).toBeDefined()
  const shown = (path) => relative(places.cwd, path).replaceAll('\\', '/')
  return found
    .flatMap(({ targets }) => targets?.map(shown) ?? '?')
    .sort()
    .join(' ')
}

describe('make', () => {
  const CLEAN = '\nclean:\n\t@rm -rf $(D)\n'

  test.each([
    ['make clean', 'clean:\n\trm -rf data .env', '.env data'],
    ['make clean', 'D = build\nclean:\n\t-$(RM) -r $(D) *.o', 'a.o build'],
    ['make', `all:\n\tcc a.c${CLEAN}`, ''],
    ['make -j 4', `all:\n\tls\n.DEFAULT_GOAL := clean\nD = data${CLEAN}`, 'data'],
    ['make -n clean', `D = data${CLEAN}`, ''],
    ['make clean D=data', `D = build${CLEAN}`, 'data'],
    ['make clean D=data', `override D = build${CLEAN}`, 'build'],
    ['make clean', `D ?= build${CLEAN}`, 'build'],
    ['D=data make clean', `D ?= build${CLEAN}`, 'build data'],
    ['D=$OTHER make clean', `D ?= build${CLEAN}`, '?'],
    ['make clean', `D = build\nD += $(E)\nE = data # not web${CLEAN}`, 'build data'],
    ['make clean', `E = data\nD := $(E)\nE = build${CLEAN}`, 'data'],
    ['make clean', `D = $(shell cat list)${CLEAN}`, '?'],
    ['make clean', `D = $(patsubst %.c,%.o,$(wildcard *.c)) $(addprefix web/,old)${CLEAN}`, 'a.o web/old'],
    ['make clean', `S = a.c\nD = $(S:.c=.o)${CLEAN}`, 'a.o'],
    ['make clean', `D = $(wildcard *.none)${CLEAN}`, ''],
    ['make clean', `D = build\nifdef DEEP_CLEAN\nD += data\nendif${CLEAN}`, 'build'],
    ['make clean DEEP_CLEAN=1', 'clean:\nifneq ($(DEEP_CLEAN),1)\n\trm -r build\nelse\n\trm -r data\nendif', 'data'],
    ['make clean', `D = web\nifeq ($(shell uname),Linux)\nD = build\nelse\nD += data\nendif${CLEAN}`, 'build data web'],
    ['make clean', `D = build\nclean: D = data${CLEAN}`, 'data'],
    ['make clean', `include .env\nD = $(STORE)${CLEAN}`, '?'],
    ['make clean', `include $(shell ./find-rules)${CLEAN}`, '?'],
    ['make clean', 'define wipe\n@rm -r $(1)\nendef\nclean:\n\t$(foreach d,data,$(call wipe,$(d)))', 'data'],
    ['make clean', 'define rule\n$(1):\n\trm -r data\nendef\n$(eval $(call rule,clean))', 'data'],
    ['make reset', 'reset: clean-data\nclean-%:\n\trm -r $*', 'data'],
    ['make lib.a', 'lib.a: a.o\n\trm -f $@', 'lib.a'],
    ['make clean', 'clean::\n\trm a.o\nclean::\n\tcd web\n\trm -r data', 'a.o data'],
    ['make clean', '.ONESHELL:\nclean:\n\tcd web\n\trm old', 'web/old'],
    ['cd missing; make clean', `D = data${CLEAN}`, 'data'],
  ])('%j with %j destroys %j', (command, Makefile, expected) => {
    expect(lossOf(command, { Makefile })).toBe(expected)
  })

  test('includes and inner makes are followed, with the variables that reach them', () => {
    const files = {
      Makefile: 'include rules.mk\nexport E = old\nclean:\n\t$(MAKE) -C $(SUB) clean',
      'rules.mk': 'SUB = web',
      'web/Makefile': 'D = x\nE ?= y\nclean:\n\trm $(D) $(E)',
    }
    expect(lossOf('make clean D=new', files)).toBe('web/new web/old')
  })

  test("a default does not count where the host's environment sets the variable", () => {
    vi.stubEnv('D', '/')
    onTestFinished(() => void vi.unstubAllEnvs())
    expect(lossOf('make clean', { Makefile: `D ?= build${CLEAN}` })).toBe('?')
  })

  test('an ordinary build has no findings, however many files it has', () => {
    const sources = Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`src/f${index}.c`, '']))
    const Makefile = `-include .env
export
PYTHON ?= python3
ifeq ($(shell uname),Darwin)
  CC = clang
endif
OBJECTS := $(patsubst src/%.c,build/%.o,$(wildcard src/*.c))
-include $(OBJECTS:.o=.d)
app: $(OBJECTS)
\t$(QUIET)$(CC) $(LDFLAGS) -o $@ $^
build/%.o: src/%.c | build
\t@mkdir -p $(@D)
\t$(CC) $(CFLAGS) -c $< -o $@
test: app
\t$(PYTHON) -m pytest $(ARGS)
clean:
\trm -rf data`
    const places = workspace({ ...FILES, ...sources, Makefile })
    for (const command of ['make', 'make test']) expect(check(command, places).findings).toEqual([])
  })

  test('a file that is up to date is not made again', () => {
    const places = workspace({ ...FILES, Makefile: 'run: .env\n.env:\n\tcp a.c .env' })
    expect(['make run', 'make -B run'].map((command) => writesOf(command, places))).toEqual(['', 'overwrite .env'])
  })

  test('of several Makefiles, only the one that make takes is read', () => {
    expect(lossOf('make', { GNUmakefile: 'a:\n\trm a.o', Makefile: 'a:\n\trm a.c' })).toBe('a.o')
  })

  test('a Makefile is read once on a disk that ignores case', () => {
    const places = workspace({ Makefile: 'a:\n\trm a.o' })
    for (const method of ['exists', 'load']) {
      const real = Disk.prototype[method]
      const spy = vi.spyOn(Disk.prototype, method).mockImplementation(function (path) {
        return real.call(this, path.replace(/\/makefile$/i, '/Makefile'))
      })
      onTestFinished(() => spy.mockRestore())
    }
    const { scripts, findings } = check('make', places)
    expect(scripts.map(({ path }) => join(path))).toEqual([join(places.cwd, 'Makefile')])
    expect(findings).toHaveLength(1)
  })
})

describe('just', () => {
  const justfile = `import 'more.just'
mod web
out := "build"
alias c := clean

test *flags:
    pytest {{flags}}

clean:
    @rm -rf {{ out / "a" }}

wipe folder='data': clean
    rm -rf {{folder}}

all: (wipe "web")

script:
    #!/usr/bin/env bash
    cd web
    rm old

guess:
    rm -rf {{ if os() == "linux" { "a" } else { "b" } }}
`
  const files = { justfile, 'more.just': 'more:\n  rm a.o', 'web/mod.just': 'tidy:\n  rm old' }

  test.each([
    ['just', ''],
    ['just test clean', ''],
    ['just --show clean', ''],
    ['just c', 'build/a'],
    ['cd data && just clean', 'build/a'],
    ['just out=data clean', 'data/a'],
    ['just --set out data clean', 'data/a'],
    ['just wipe', 'build/a data'],
    ['just wipe .env', '.env build/a'],
    ['just all', 'build/a web'],
    ['just script', 'web/old'],
    ['just guess', '?'],
    ['just more', 'a.o'],
    ['just web::tidy', 'web/old'],
  ])('%j destroys %j', (command, expected) => expect(lossOf(command, files)).toBe(expected))
})
