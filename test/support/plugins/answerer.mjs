/** Another approval plugin. It allows each request whose reason holds `config.word`. */
export const name = 'test-answerer'

export function apply(ctx, { word, ahead }) {
  const listen = (options) =>
    ctx.on('approval/request', (request, next) => (request.reason.includes(word) ? 'allowed-once' : next()), options)
  // The last to prepend is first, so it waits until every plugin has loaded.
  if (ahead) ctx.once('session/created', () => void listen({ prepend: true }))
  else listen({})
}
