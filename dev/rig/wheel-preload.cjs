// The wheel of DSH 0.2.1-rc.2 packs one package where the page's workspace controller cannot find it. This file is
// loaded into the host first, and points there. On any other build of DSH it changes nothing.
const { registerHooks } = process.getBuiltinModule('node:module')

const MISPLACED = '@deepseek-ai/dsh-host-directory-picker'
const PACKAGES = `${process.platform === 'win32' ? '/C:' : ''}/snapshot/node/node_modules/@deepseek-ai/dsh/node_modules`
const PACKED_AT = `file://${PACKAGES}/${MISPLACED}-browse/node_modules/${MISPLACED}/lib/index.js`

// The agent's commands would inherit the option, and the sandbox may hide this file from them.
delete process.env.NODE_OPTIONS

registerHooks({
  resolve(specifier, context, resolveNext) {
    try {
      return resolveNext(specifier, context)
    } catch (error) {
      if (specifier !== MISPLACED) throw error
      return { url: PACKED_AT, format: 'module', shortCircuit: true }
    }
  },
})
