import type { Localized } from '../language.ts'

// The files from which a package manager installs. What it has installed is not saved, so an undo cannot roll it back.

const MANIFEST_NAMES = new Set([
  ...['package.json', 'package-lock.json', 'npm-shrinkwrap.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml', 'yarn.lock'],
  ...['bun.lock', 'bun.lockb', 'deno.lock', 'pyproject.toml', 'setup.py', 'pipfile', 'pipfile.lock', 'poetry.lock'],
  ...['uv.lock', 'pdm.lock', 'pylock.toml', 'environment.yml', 'environment.yaml', 'pixi.toml', 'pixi.lock'],
  ...['cargo.toml', 'cargo.lock', 'go.mod', 'go.sum', 'gemfile', 'gemfile.lock', 'composer.json', 'composer.lock'],
  ...['pubspec.yaml', 'pubspec.lock', 'podfile', 'podfile.lock', 'package.swift', 'package.resolved', 'mix.exs'],
  ...['mix.lock', 'pom.xml', 'build.gradle', 'build.gradle.kts', 'gradle.lockfile', 'packages.lock.json', 'renv.lock'],
  ...['directory.packages.props', '.terraform.lock.hcl'],
])
const MANIFEST_PATH = /(?:^|\/)(?:[\w-]*requirements[\w.-]*|requirements\/[\w.-]+)\.(?:txt|in)$|\.(?:cs|fs)proj$/

/** `names` may be whole paths. Each is given once. */
export function manifestsAmong(names: string[]): string[] {
  return [...new Set(names)].filter((name) => {
    const path = name.replaceAll('\\', '/').toLowerCase()
    return MANIFEST_NAMES.has(path.slice(path.lastIndexOf('/') + 1)) || MANIFEST_PATH.test(path)
  })
}

const NAMED_MANIFESTS = 3

export function packagesStayText(manifests: string[], redo: boolean): Localized {
  const named = [...manifests.slice(0, NAMED_MANIFESTS), ...(manifests.length > NAMED_MANIFESTS ? ['…'] : [])]
  return {
    en: `The installed packages are not ${redo ? 'changed' : 'rolled back'} with ${named.join(', ')}. If the dependencies differ, run the install again.`,
    zh: `已安装的依赖包不会随 ${named.join('、')} 一起${redo ? '变化' : '回退'}。如果依赖有变，请重新安装。`,
  }
}
