import { readdirSync } from 'node:fs'
import { basename } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig, type Plugin } from 'vite'
import manifest from './package.json' with { type: 'json' }

// globSync would be shorter, but `npm ci` also builds on Node 20, which lacks it.
const WORKERS = readdirSync('src/workers')
  .filter((name) => name.endsWith('.worker.ts'))
  .map((name) => `workers/${basename(name, '.ts')}`)
/** The hub is an entry so that the bench can load it without the host. */
const ENTRIES = ['plugin/index', 'cli/main', 'actors/hub', ...WORKERS]

/** The host serves one classic script for a plugin, and no other asset, so the styles travel inside it. */
function hostModule(): Plugin {
  return {
    name: 'host-module',
    enforce: 'post',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle(_options, bundle) {
      let css = ''
      for (const [name, output] of Object.entries(bundle)) {
        if (output.type !== 'asset') continue
        css += String(output.source)
        Reflect.deleteProperty(bundle, name)
      }
      const id = JSON.stringify(manifest.name)
      for (const output of Object.values(bundle)) {
        if (output.type !== 'chunk') continue
        output.code = `window.__ModuleLoader__.load({ id: ${id}, factory(require) {
const module = { exports: {} }, exports = module.exports, style = document.createElement('style');
style.dataset.plugin = ${id}; style.textContent = ${JSON.stringify(css)}; document.head.append(style);
(() => {${output.code}
})();
return module.exports } })`
      }
    },
  }
}

export default defineConfig({
  plugins: [vue(), hostModule()],
  builder: {
    // The server is built first, since its build empties lib/.
    async buildApp(builder) {
      for (const name of ['ssr', 'client']) {
        const environment = builder.environments[name]
        if (environment) await builder.build(environment)
      }
    },
  },
  environments: {
    ssr: {
      build: {
        outDir: 'lib',
        target: 'node22',
        rolldownOptions: {
          input: Object.fromEntries(ENTRIES.map((name) => [name, `src/${name}.ts`])),
          // The output is few files, since each costs boot time. All are one folder deep, so that one relative path
          // finds a worker both here and in src/.
          output: { entryFileNames: '[name].js', chunkFileNames: 'chunks/[name].js' },
        },
      },
    },
    client: {
      define: { 'process.env.NODE_ENV': '"production"', __VUE_OPTIONS_API__: 'false', __VUE_PROD_DEVTOOLS__: 'true' },
      build: {
        outDir: 'lib',
        emptyOutDir: false,
        lib: { entry: 'ui/index.ts', formats: ['cjs'], fileName: () => 'client.js' },
        rolldownOptions: { external: ['react'], output: { codeSplitting: false } },
      },
    },
  },
})
