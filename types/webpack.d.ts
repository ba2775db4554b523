import type { TemplateOptions } from './index'

export interface VueTemplatePluginOptions {
  /** Not set, Vue's faults are mended, with tips. `true` changes its habits too, and `false` gives Vue's result. */
  corrections?: boolean
  /** Lowers render code to ES5. Default: on Vue 2.6, unless webpack 5 targets ES2020 or later. */
  es5?: boolean
  /** The release of Vue to write code for, such as `'2.6.10'`. Default: the installed one. */
  vueVersion?: string
}

/** Takes over the template step of vue-loader 15. Place it beside `VueLoaderPlugin`. */
export class VueTemplatePlugin {
  constructor(options?: VueTemplatePluginOptions)
  /** Takes a compiler of webpack 4 or 5. */
  apply(compiler: object): void
}

/** vue-loader's options, and those of `VueTemplatePlugin`. They go before those of a rule for vue-loader. */
export interface VueComponentPluginOptions extends VueTemplatePluginOptions {
  /** Lowers render code to ES5. Default: on Vue 2.6, where no rule for JavaScript applies and the target is old. */
  es5?: boolean
  /** Spares the parts of a template that have not changed. `<template memoize>` and `memoize="false"` override it. */
  memoize?: boolean
  compilerOptions?: TemplateOptions['compilerOptions']
  /** Tags and their attributes, beside the default ones. */
  transformAssetUrls?: boolean | Record<string, string | string[]>
  /** Another compiler, to split files and to write render code. */
  compiler?: TemplateOptions['compiler']
  babelParserPlugins?: any[]
  /** Bublé's options, for `es5`. */
  transpileOptions?: object
  /** Default: `true`, outside production and servers. */
  hotReload?: boolean
  /** Default: whether the target is `node`. */
  optimizeSSR?: boolean
  /** Lays render code out for reading, outside production. Default: `true`. */
  prettify?: boolean
  productionMode?: boolean
  /** Injects styles into the `shadowRoot` of the root instance. */
  shadowMode?: boolean
  /** Gives components a `__file` in production too. */
  exposeFilename?: boolean
  /** Shows later loaders a block's language as the extension of its file. */
  appendExtension?: boolean
  /** Shows the bundler each style as a file in its language. Always on with the bundler's own CSS. */
  experimentalInlineMatchResource?: boolean
  /** Has no effect. */
  cacheDirectory?: string
  /** Has no effect. */
  cacheIdentifier?: string
}

/** Compiles `.vue` files. It needs no rule, and takes the place of vue-loader 15 where that is set up. */
export class VueComponentPlugin {
  constructor(options?: VueComponentPluginOptions)
  /** Takes a compiler of Rspack, or of webpack 4 or 5. */
  apply(compiler: object): void
}
