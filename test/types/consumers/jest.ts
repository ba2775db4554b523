import { Options, createTransformer } from 'vue-template-compiler/jest'

const options: Options = {
  corrections: true,
  tsConfig: 'tsconfig.test.json',
  transform: { '^i18n$': 'vue-i18n-jest' },
  templateCompiler: { compilerOptions: { whitespace: 'condense' } },
  haml: { escapeHtml: true }
}

export const code: string = createTransformer(options).process('<template><p/></template>', 'a.vue', {}).code

// @ts-expect-error: a list of files for each language
createTransformer({ resources: { scss: 'variables.scss' } })
