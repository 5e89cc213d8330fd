import { integer, lowered, toggle, turnedOff } from './field.ts'

/** What is saved so that the agent's changes can be undone. */
export const CHECKPOINTS = {
  checkpoints: toggle(true, {
    place: 'daily',
    label: { en: 'Checkpoints', zh: '检查点' },
    help: {
      en: 'Save your files around every call that may change them, so that shell commands can be undone too.',
      zh: '在每次可能改动文件的调用前后保存文件，这样命令行造成的改动也能撤销。',
    },
    loosens: turnedOff,
  }),
  checkpointMaxMb: integer([16, 1_048_576], 2048, {
    place: 'advanced',
    global: true,
    label: { en: 'Space for checkpoints (MB)', zh: '检查点空间上限（MB）' },
    help: {
      en: 'The most that all checkpoints together may take; the oldest go first.',
      zh: '所有检查点合计最多占用的空间；超出时先删除最早的。',
    },
    loosens: lowered,
  }),
}
