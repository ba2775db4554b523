import { pluginVue2 } from 'vue-template-compiler/rsbuild'

export const name: string = pluginVue2().name
pluginVue2({ memoize: true, vueLoaderOptions: { compilerOptions: { whitespace: 'preserve' } } })
// @ts-expect-error
pluginVue2({ memoize: 'yes' })
