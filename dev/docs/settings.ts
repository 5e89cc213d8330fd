import type { Field } from '../../src/domain/settings/field.ts'
import { FIELDS, type NamedField } from '../../src/domain/settings/schema.ts'

const INTRODUCTION = `# Settings

<!-- Written by \`npm run docs\` from src/domain/settings. Edit that, not this page. -->

A value comes from the first of these that has it:

1. the session's override ("this session only" in the panel);
2. the saved settings, \`$DSH_HOME/storages/review-hub/v1/settings.json\`, which the panel writes;
3. the plugin's \`config\` in the profile's \`cordis.patch.yml\`;
4. the default below.

There are two exceptions, so that one session cannot silently drop a restriction. A session's always-ask rules are added
to the shared ones, and a pause of all sessions outranks a session's own \`mode\`.

A change holds at once, without a restart, and is recorded. It also holds for a request that is already under review. A
bad value is refused with its name and range. If one is found in a file, every request goes to you until it is mended,
since it may have been a restriction.

\`\`\`yaml
# $DSH_HOME/profiles/web/cordis.patch.yml
- id: review-hub
  config:
    threshold: 2
    guard: irreversible
    reviewerModel: { provider: deepseek-official, model: deepseek-v4-flash }
    askRules:
      commands: [git push]
      paths: ['deploy/**']
\`\`\`

Names that end in \`Ms\` are in milliseconds. A name marked † holds for all sessions, so none can override it.`

const SECTIONS: Record<Field['place'], string> = {
  daily: '## Daily\n\nIn the Approvals tab, under Settings.',
  advanced:
    "## Advanced\n\nUnder Plugins › Review Hub in DSH's left bar, or Settings › Plugins › Review Hub on DSH 0.1.0-rc.8.",
  delegate:
    '## Approve for me\n\nFor [the preset](approve-for-me.md). In `cordis.patch.yml`, `reviewer` is another name for `delegate`.',
  config: '## Only in cordis.patch.yml\n\nThe routes cannot change these.',
}

function row({ name, global, default: value, range, label, help }: NamedField): string {
  return `| \`${name}\`${global ? ' †' : ''} | \`${JSON.stringify(value)}\` | ${range} | **${label.en}.** ${help.en} |`
}

export function settingsPage(): string {
  const sections = Object.entries(SECTIONS).map(([place, heading]) => {
    const rows = FIELDS.filter((field) => field.place === place).map(row)
    return [heading, '', '| name | default | values | |', '|---|---|---|---|', ...rows].join('\n')
  })
  return `${[INTRODUCTION, ...sections].join('\n\n')}\n`
}
