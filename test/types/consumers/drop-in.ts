// Code as it is written for vue-template-compiler. It must check against both packages.

import Vue, { VNode } from 'vue'
import * as compiler from 'vue-template-compiler'
import { ASTElement, ASTNode, CompilerOptions, ModuleOptions, SFCDescriptor } from 'vue-template-compiler'

declare module 'vue-template-compiler' {
  interface ASTElement {
    rawAttrsMap?: Record<string, { start: number }>
  }
}

const marker: ModuleOptions = {
  preTransformNode: element => element.parent,
  transformNode: () => undefined,
  postTransformNode: element => element.attrs?.push({ name: 'at', value: element.rawAttrsMap?.id.start }),
  genData: element => `tag:"${element.tag}",`
}

const options: CompilerOptions = {
  whitespace: 'condense',
  modules: [marker],
  directives: { text: (element, { value }) => element.props?.push({ name: 'textContent', value }) }
}

function textsOf(node: ASTNode): string[] {
  if (node.type === 1) return node.children.flatMap(textsOf)
  return [node.type === 2 ? node.expression : node.text]
}

const root: ASTElement | undefined = compiler.compile('<p/>', options).ast
export const texts = root && textsOf(root)
export const data: string | undefined = root && options.modules?.[0].genData(root)
export const messages: string[] = compiler.ssrCompile('<p>', { directives: { a: el => el.tag } }).errors
export const frames: string[] = compiler
  .compile('<p>', { outputSourceRange: true })
  .errors.map(({ msg, start, end }) => msg + compiler.generateCodeFrame('<p>', start, end))

export const vm = new Vue(compiler.compileToFunctions('<p/>'))
export const nodes: VNode[] = ['<p/>'].map(compiler.ssrCompileToFunctions).map(({ render }) => render())

let descriptor = compiler.parseComponent('', { pad: 'line', deindent: false })
export const language: string | undefined = descriptor.script?.attrs.lang
const empty: SFCDescriptor = { template: undefined, script: undefined, styles: [], customBlocks: [] }
descriptor = empty

// @ts-expect-error: no such mode
compiler.compile('', { whitespace: 'none' })
// @ts-expect-error: errors have no range unless it is asked for
compiler.compile('').errors[0].start
// @ts-expect-error: a virtual node is not `any`
compiler.compileToFunctions('').render().missing
