// Each type of the reference has the same fields here, and either can stand for the other.

import * as theirs from 'reference'
import * as ours from 'vue-template-compiler'

type Mutual<A, B> = [A, B] extends [B, A] ? true : false
type Same<A, B> = Mutual<[A, keyof A], [B, keyof B]>
type AllTrue<Checks extends true[]> = Checks

export const whole: typeof theirs = ours

export type Checks = AllTrue<
  [
    Same<ours.ASTDirective, theirs.ASTDirective>,
    Same<ours.ASTElement, theirs.ASTElement>,
    Same<ours.ASTElementHandler, theirs.ASTElementHandler>,
    Same<ours.ASTExpression, theirs.ASTExpression>,
    Same<ours.ASTIfCondition, theirs.ASTIfCondition>,
    Same<ours.ASTNode, theirs.ASTNode>,
    Same<ours.ASTText, theirs.ASTText>,
    Same<ours.CompiledResult<string>, theirs.CompiledResult<string>>,
    Same<ours.CompiledResultFunctions, theirs.CompiledResultFunctions>,
    Same<ours.CompilerOptions, theirs.CompilerOptions>,
    Same<ours.CompilerOptionsWithSourceRange, theirs.CompilerOptionsWithSourceRange>,
    Same<ours.DirectiveFunction, theirs.DirectiveFunction>,
    Same<ours.ErrorWithRange, theirs.ErrorWithRange>,
    Same<ours.ModuleOptions, theirs.ModuleOptions>,
    Same<ours.SFCBlock, theirs.SFCBlock>,
    Same<ours.SFCDescriptor, theirs.SFCDescriptor>,
    Same<ours.SFCParserOptions, theirs.SFCParserOptions>,
    Same<ours.SSROptimizability, theirs.SSROptimizability>,
    Same<ours.ASTElementHandlers, theirs.ASTElementHandlers>,
    Same<ours.ASTModifiers, theirs.ASTModifiers>
  ]
>
