import * as v from 'valibot'
import type { Localized } from '../language.ts'
import { mcpNameOf } from '../operation.ts'
import { type Finding, isOutward } from '../risk.ts'

// What left the machine. No undo takes it back, so it is only told.

export const OutwardEffectSchema = v.object({ ruleId: v.string(), destinations: v.array(v.string()) })
type OutwardEffect = v.InferOutput<typeof OutwardEffectSchema>

/** One call that ran, and changed another system or sent data to one. */
export interface OutwardCall {
  ts: number
  turn?: number
  toolName: string
  summary: string
  /** Such as "pushed main to origin". */
  text: Localized
  effects: OutwardEffect[]
  /** The call ended in an error, so it may not have got so far. */
  failed?: true
}

/** What each rule's finding means once the call has run. Some hard risks reach another system as well. */
const DEEDS: Record<string, Localized | undefined> = {
  'outward.secret': { en: 'sent a secret', zh: '发送了密钥' },
  'outward.push': { en: 'pushed', zh: '推送了提交' },
  'outward.forge': { en: 'made a change on a code host or a tracker', zh: '在代码托管或项目管理平台上做了改动' },
  'outward.cluster': { en: 'changed a cluster', zh: '更改了集群' },
  'outward.deployment': { en: 'deployed, or changed a hosted service', zh: '执行了部署，或更改了托管服务' },
  'outward.upload': { en: 'uploaded files', zh: '上传了文件' },
  'outward.request': { en: 'sent data to a server', zh: '向服务器发送了数据' },
  'outward.mail': { en: 'sent mail or a message', zh: '发送了邮件或消息' },
  'outward.remote-command': { en: 'ran a command on another machine', zh: '在另一台机器上运行了命令' },
  'outward.database': { en: 'changed a database that may be remote', zh: '更改了可能在远端的数据库' },
  'outward.library': { en: 'ran code that calls a service', zh: '运行了调用外部服务的代码' },
  'git.force-push': { en: 'overwrote or deleted refs on a remote', zh: '覆盖或删除了远端的分支或标签' },
  'packages.publish': { en: 'published or withdrew a package', zh: '发布或撤回了软件包' },
  'cloud.cluster': { en: 'deleted resources from a cluster', zh: '删除了集群中的资源' },
  'cloud.infrastructure': { en: 'destroyed infrastructure', zh: '销毁了基础设施' },
  'cloud.resources': { en: 'deleted cloud resources', zh: '删除了云资源' },
  'cloud.forge': { en: 'deleted data on a code host', zh: '删除了代码托管平台上的数据' },
}
const MAY_HAVE_SENT: Localized = { en: 'may have deployed or sent something', zh: '可能执行了部署或发送了内容' }

/** A tool that code calls is put to us again when it is made, and is listed then. */
export function reachesOtherSystem(finding: Pick<Finding, 'class' | 'ruleId' | 'inToolCall'>): boolean {
  return !finding.inToolCall && (isOutward(finding) || finding.ruleId in DEEDS)
}

/** A remote that the repository knows by name, as in `origin/main (github.com/team/app)`. */
const NAMED_REMOTE = /^([^/ ]+)\/(\S+) \(/

function pushText(destination: string): Localized {
  const [, remote, ref] = NAMED_REMOTE.exec(destination) ?? []
  if (!remote || !ref) return { en: `pushed to ${destination}`, zh: `推送到了 ${destination}` }
  if (ref === '*') return { en: `pushed all branches to ${remote}`, zh: `把所有分支推送到了 ${remote}` }
  if (ref === 'refs/tags/*') return { en: `pushed tags to ${remote}`, zh: `把标签推送到了 ${remote}` }
  return { en: `pushed ${ref} to ${remote}`, zh: `把 ${ref} 推送到了 ${remote}` }
}

const SENDS_MESSAGE = /(?:send|post|reply).*(?:message|mail)/i

function toolText(toolName: string, [destination = '']: string[]): Localized {
  const { server, tool } = mcpNameOf(toolName) ?? { tool: toolName }
  // The classifier puts the server's name before the place.
  const place = destination.slice(server?.length ?? 0).trim()
  if (!server) return withPlaces({ en: `called ${tool}`, zh: `调用了 ${tool}` }, place ? [place] : [])
  const deed = SENDS_MESSAGE.test(tool)
    ? { en: `sent a message with ${server}`, zh: `用 ${server} 发送了消息` }
    : { en: `called ${tool} with ${server}`, zh: `用 ${server} 调用了 ${tool}` }
  return withPlaces(deed, place ? [place] : [])
}

function withPlaces({ en, zh }: Localized, places: string[]): Localized {
  return places.length > 0 ? { en: `${en} (${places.join(', ')})`, zh: `${zh}（${places.join('、')}）` } : { en, zh }
}

function textsOf(toolName: string, { ruleId, destinations }: OutwardEffect): Localized[] {
  if (ruleId === 'outward.tool') return [toolText(toolName, destinations)]
  if (ruleId === 'outward.push' && destinations.length > 0) return destinations.map(pushText)
  return [withPlaces(DEEDS[ruleId] ?? MAY_HAVE_SENT, destinations)]
}

export function outwardText(toolName: string, effects: OutwardEffect[], hasFailed: boolean): Localized {
  const texts = effects.flatMap((effect) => textsOf(toolName, effect))
  const [en, zh] = [new Set(texts.map((text) => text.en)), new Set(texts.map((text) => text.zh))]
  const all = { en: [...en].join('; '), zh: [...zh].join('；') }
  if (!hasFailed) return all
  return {
    en: `failed, perhaps before it ${all.en.replace('may have ', '')}`,
    zh: `调用失败，不确定是否已经${all.zh.replace('可能', '')}`,
  }
}
