import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { classesOf } from './support.ts'

/** The cases are in text files, since commands in string literals would need a second layer of quoting. */
function casesIn(file) {
  const [, ...sections] = readFileSync(new URL(file, import.meta.url), 'utf8').split(/^\[(?=\w+\]$)/m)
  return sections.flatMap((section) => {
    const [heading, ...lines] = section.trim().split(/\n+/)
    return lines.map((line) => [heading.slice(0, -1), ...line.match(/^(\S+) +(.*)/).slice(1)])
  })
}

const cases = ['cases.txt', 'incidents.txt'].flatMap(casesIn)

test.each(cases)('%s, %s: %s', (tool, expected, command) => {
  const classes = classesOf({ tool, args: { command: command.replaceAll('⏎', '\n') } })
  if (expected === 'clear') expect(classes).toEqual([])
  else expect(classes).toContain(expected)
})
