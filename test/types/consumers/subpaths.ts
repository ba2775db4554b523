// Paths into the package that the reference allows, having no `exports`.
import { compile } from 'vue-template-compiler/index'
import type { CompiledResult } from 'vue-template-compiler/types'
import type { SFCDescriptor } from 'vue-template-compiler/types/index'

export const result: CompiledResult<string> = compile('<p/>')
export const template = (descriptor: SFCDescriptor) => descriptor.template
