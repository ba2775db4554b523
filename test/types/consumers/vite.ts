// The Vite plugin takes what @vitejs/plugin-vue2 takes.
import * as compiler from 'vue/compiler-sfc'
import vue, { type Options, type VueQuery, parseVueRequest } from 'vue-template-compiler/vite'

const options: Options = {
  include: [/\.vue$/, '**/*.md'],
  compiler,
  corrections: true,
  script: { babelParserPlugins: ['decorators'] },
  template: { compilerOptions: { whitespace: 'preserve' }, transformAssetUrls: { 'v-img': ['src'] } },
  style: { trim: false }
}

export const name: string = vue(options).name
export const query: VueQuery = parseVueRequest('a.vue?vue').query
// @ts-expect-error: no such option
vue({ correction: true })
