/** Prints the tools of each agent, those that it reaches only from `run_code` included, and the bundles that DSH ships. */
export const name = 'test-tool-lister'

export function apply(ctx) {
  ctx.on('agent/pre-step', async ({ agent }, next) => {
    const tools = ctx.get('tools').schemas(agent)
    console.log(`tools: ${tools.map((tool) => tool.name).join(' ')}`)
    const bundles = (await ctx.get('pluginManager')?.listBundles()) ?? []
    console.log(`bundles: ${bundles.flatMap((bundle) => (bundle.optional ? bundle.name : [])).join(' ')}`)
    return next()
  })
}
