import type { VueComponentPluginOptions } from './webpack'

/** The options of `VueComponentPlugin`. Here `compilerOptions.whitespace` is `'condense'` by default. */
export interface PluginVue2Options extends VueComponentPluginOptions {
  /** The same options, where `@rsbuild/plugin-vue2` takes them. */
  vueLoaderOptions?: VueComponentPluginOptions
}

/** Compiles `.vue` files under Rsbuild 1 and 2. It takes the place of `@rsbuild/plugin-vue2`. */
export function pluginVue2(options?: PluginVue2Options): { name: string; setup(api: any): void }
