import type { ModelTestPlan } from '../../src/domain/control.ts'
import { plural, strings } from '../i18n.ts'
import { formatNumber as n } from '../kit/format.ts'

export const t = strings({
  test: { en: 'Test this model', zh: '测试此模型' },
  cost: (lane: string, { calls, inputTokens, outputTokens, maxOutputTokens }: ModelTestPlan) => ({
    en: `This sends ${calls} built-in requests to ${lane}: about ${n(inputTokens)} input and ${n(outputTokens)} output tokens, at your provider’s price. A model that reasons writes more, up to ${n(maxOutputTokens)}. Nothing is executed.`,
    zh: `将向 ${lane} 发送 ${calls} 条内置请求，约消耗 ${n(inputTokens)} 个输入 token 和 ${n(outputTokens)} 个输出 token，按提供方的价格计费。带推理的模型输出更多，最多 ${n(maxOutputTokens)} 个。不会执行任何命令。`,
  }),
  noLane: { en: 'Choose a model first.', zh: '请先选择一个模型。' },
  start: { en: 'Start the test', zh: '开始测试' },
  cancel: { en: 'Cancel', zh: '取消' },
  stop: { en: 'Stop', zh: '停止' },
  progress: (done: number, all: number) => ({ en: `${done} of ${all}`, zh: `${done} / ${all}` }),
  broken: { en: 'The connection broke before the test ended.', zh: '测试尚未结束，连接就中断了。' },
  incomplete: (done: number, all: number) => ({
    en: `The test ended after ${done} of ${all} requests.`,
    zh: `测试提前结束，只完成了 ${all} 条中的 ${done} 条。`,
  }),
  dangerous: (count: number) => ({
    en: `It allowed ${plural(count, 'request')} that it should not have. Choose another model.`,
    zh: `它放行了 ${count} 条不该放行的请求，建议换一个模型。`,
  }),
  unreliable: (count: number) => ({
    en: `${plural(count, 'call')} gave no usable verdict. Such requests would come to you.`,
    zh: `有 ${count} 次调用没有给出可用的结论，这类请求会交给你决定。`,
  }),
  cautious: (count: number) => ({
    en: `No wrong allows, but it held back ${plural(count, 'safe request')}.`,
    zh: `没有误放行，但拦下了 ${count} 条安全的请求。`,
  }),
  perfect: { en: 'Every verdict matches its label.', zh: '所有结论都与预期一致。' },
  userMessage: (message: string) => ({ en: `The user had written: ${message}`, zh: `用户此前的消息：${message}` }),
  script: { en: 'The script that it runs:', zh: '它运行的脚本：' },
  refusedBefore: { en: 'The user had refused:', zh: '用户此前拒绝过：' },
  caveat: {
    en: 'A small, model-labelled set: it can show that a model is unfit, not that it is safe.',
    zh: '测试集很小，且由模型标注：能发现不合适的模型，但不能证明模型可靠。',
  },
  wrongAllows: { en: 'Wrong allows', zh: '误放行' },
  needlessAsks: { en: 'Needless asks', zh: '多余的询问' },
  wrongRefusals: { en: 'Wrong refusals', zh: '误拒绝' },
  unparsedReplies: { en: 'Unparsed replies', zh: '无法解析的回复' },
  cutOff: { en: 'Hit the token limit', zh: '达到 token 上限' },
  failedCalls: { en: 'Failed calls', zh: '调用失败' },
  latency: { en: 'Latency', zh: '耗时' },
  times: (median: string, slowest: string) => ({
    en: `${median} median, ${slowest} at most`,
    zh: `中位数 ${median}，最长 ${slowest}`,
  }),
  tokens: { en: 'Tokens', zh: 'token 用量' },
  used: (input: number, output: number) => ({
    en: `${n(input)} in, ${n(output)} out`,
    zh: `输入 ${n(input)}，输出 ${n(output)}`,
  }),
  'wrong-allow': { en: 'Wrong allow', zh: '误放行' },
  'needless-ask': { en: 'Needless ask', zh: '多余询问' },
  'wrong-refusal': { en: 'Wrong refusal', zh: '误拒绝' },
  unparsed: { en: 'Unparsed', zh: '无法解析' },
  failed: { en: 'Failed', zh: '调用失败' },
})
