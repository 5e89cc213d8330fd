import type { Problem } from '../wire.ts'

type Texts = Omit<Problem, 'id'>

/** What can be wrong with the AI review. */
export const REVIEW_PROBLEMS = {
  breaker: (model: string, cause: string, nextTry: string): Texts => ({
    severity: 'error',
    message: {
      en: `The reviewer ${model} is not called until ${nextTry}, so its requests go to you. Its last failure: ${cause}`,
      zh: `审核模型 ${model} 在 ${nextTry} 之前不会被调用，相关请求都会交给你决定。最近一次失败：${cause}`,
    },
    advice: {
      en: 'It is tried again by itself. Once the cause is mended, reset the breaker in the panel or with /review reset.',
      zh: '届时会自动重试。问题解决后，也可以在面板中重置熔断器，或输入 /review reset 立即恢复。',
    },
  }),
  'review-failed': (model: string, cause: string): Texts => ({
    severity: 'warning',
    message: {
      en: `The last review by ${model} failed, so that request went to you: ${cause}`,
      zh: `${model} 的上一次审核失败，该请求已交给你决定：${cause}`,
    },
    advice: {
      en: 'The next review tries the model again, and ends this notice if it works. "Test this model" in Settings shows how often it fails.',
      zh: '下一次审核会再次尝试，成功后此提示会消失。可以用“设置”中的“测试此模型”查看它是否经常失败。',
    },
  }),
  cache: (detail: string): Texts => ({
    severity: 'warning',
    message: {
      en: `A cached verdict could not be read or saved: ${detail}`,
      zh: `有缓存的审核结论未能读取或保存：${detail}`,
    },
    advice: {
      en: 'The model is asked again instead. The cache folder is safe to delete.',
      zh: '插件会重新询问模型。cache 目录可以放心删除。',
    },
  }),
}
