// For tsc only: Vite's types, which are an ES module, for our CommonJS files.
export type { HmrContext, ModuleNode, Plugin, ResolvedConfig, ViteDevServer } from 'vite'

/** What the hooks use of `this`, in Rollup, in Rolldown and in the dev server. */
export interface Context {
  addWatchFile(file: string): void
  error(error: any): never
  warn(warning: any): void
  parse(code: string): unknown
}
