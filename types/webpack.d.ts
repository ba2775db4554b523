export interface VueTemplatePluginOptions {
  /** Mends vue-template-compiler's misreadings, and so may change the output. Default: `false`. */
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
