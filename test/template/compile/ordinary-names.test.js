'use strict'
// The reference keeps names in plain objects, and so mistakes those of Object.prototype for its own.

const { compile, compileToFunctions, parseComponent, ssrCompile } = require('../../..')
const { code } = require('../../support/outputs')

const own = (object, key) => Object.getOwnPropertyDescriptor(object, key)?.value

describe.each(['constructor', '__proto__', 'toString', 'hasOwnProperty'])('%s', name => {
  test.each([
    ['a tag', '<NAME/>', `_c('NAME')`],
    ['an attribute', '<p NAME="a"/>', `_c('p',{attrs:{"NAME":"a"}})`],
    ['an event', '<p @NAME="a"/>', `_c('p',{on:{"NAME":a}})`],
    ['a directive', '<p v-NAME/>', `_c('p',{directives:[{name:"NAME",rawName:"v-NAME"}]})`],
    [
      'a modifier',
      '<p v-a.NAME/>',
      `_c('p',{directives:[{name:"a",rawName:"v-a.NAME",modifiers:{"NAME":true}}]})`
    ],
    [
      'a key',
      '<p @keyup.NAME="a()"/>',
      `_c('p',{on:{"keyup":function($event){if(!$event.type.indexOf('key')&&_k($event.keyCode,"NAME",undefined,$event.key,undefined))return null;return a()}}})`
    ],
    ['a style property', '<p style="NAME:a"/>', `_c('p',{staticStyle:{"NAME":"a"}})`],
    [
      'a dynamic slot name',
      '<foo><template #[NAME]/></foo>',
      `_c('foo',{scopedSlots:_u([{key:NAME,fn:function(){return undefined},proxy:true}],null,true)})`
    ],
    ['an unknown entity', '<p>&NAME;</p>', `_c('p',[_v("&NAME;")])`]
  ])('is an ordinary name for %s', (_, template, expected) => {
    const named = template.replaceAll('NAME', name)
    expect(code(named)).toBe(expected.replaceAll('NAME', name))
    expect(code(named, { modules: [{ postTransformNode() {} }], directives: {} })).toBe(
      expected.replaceAll('NAME', name)
    )
    expect(compile(named).errors).toEqual([])
  })

  test('is an own key of the maps in the AST', () => {
    const { ast } = compile(`<p ${name}="a" @${name}="b" v-c.${name}/>`, { outputSourceRange: true })
    expect(own(ast.attrsMap, name)).toBe('a')
    expect(own(ast.rawAttrsMap, name).value).toBe('a')
    expect(own(ast.events, name).value).toBe('b')
    expect(own(ast.directives[0].modifiers, name)).toBe(true)
  })

  test('is no attribute for a property in SSR', () => {
    expect(ssrCompile(`<div><p :${name}.prop="a"/></div>`).render).toBe(
      `with(this){return _c('div',[_ssrNode("<p></p>")])}`
    )
  })

  test('is an own attribute of a block', () => {
    expect(own(parseComponent(`<style ${name}="a"></style>`).styles[0].attrs, name)).toBe('a')
  })

  test('is a template like any other to the cache', () => {
    expect(compileToFunctions(name, { warn() {} }).render).toBeInstanceOf(Function)
  })
})
