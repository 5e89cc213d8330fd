import { plural, strings } from '../i18n.ts'

export const t = strings({
  title: { en: 'Grants in this project', zh: '本项目的授权' },
  help: {
    en: 'What you chose to always allow. A grant holds in every session of this project until you remove it.',
    zh: '你选择了总是允许的操作。授权对本项目的所有会话生效，直到你移除为止。',
  },
  none: {
    en: 'None yet. A question offers one where it can, such as “Always allow pnpm test … in this project”.',
    zh: '还没有授权。询问你时，卡片会在合适的情况下提供选项，例如“在本项目中总是允许 pnpm test …”。',
  },
  uses: (count: number) =>
    count === 0
      ? { en: 'Not used yet', zh: '尚未使用' }
      : { en: `Used ${plural(count, 'time')}`, zh: `已使用 ${count} 次` },
  lastUsed: (time: string) => ({ en: `Last used: ${time}`, zh: `最近使用：${time}` }),
  remove: { en: 'Remove', zh: '移除' },
})
