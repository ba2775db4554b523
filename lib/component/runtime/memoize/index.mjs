// The helper of `memoize`, which runs in the app. Apart from its imports and exports it is ES5.
// src/template/generate/memo.c writes the calls of these methods, which is why their names are short.

import { defineBlock } from './blocks.mjs'
import { watch, watchForce } from './components.mjs'
import { classOf, isObject, styleOf } from './values.mjs'

/** @typedef {any} VNode */

/** @type {{ createEmpty: Function, Block: ReturnType<typeof defineBlock> } | undefined} */
var defined

/** @param {any} vm */
function blockClassFor(vm) {
  if (!defined || defined.createEmpty !== vm._e) defined = { createEmpty: vm._e, Block: defineBlock(vm._e()) }
  return defined.Block
}

/**
 * One instance with one render function. Hot reload brings another, whose places are then none of the old ones.
 * @constructor
 * @param {any} vm
 * @param {Function} render
 */
export function Owner(vm, render) {
  this.vm = vm
  this.render = render
  this.Block = blockClassFor(vm)
  /** @type {any[]} of the block that is being evaluated */
  this.written = []
  /** @type {any[]} of the one that is being built */
  this.values = this.written
  this.position = 0
  /** @type {VNode[]} its vnodes of text, each at the position of its value */
  this.texts = this.written
  watchForce(vm)
}

/**
 * @param {Function} builder
 * @param {any[]} values
 * @returns {VNode[]}
 */
Owner.prototype.childrenFrom = function (builder, values) {
  this.values = values
  this.position = 0
  return builder.call(this.vm).children
}

/**
 * A component.
 * @param {unknown} tag
 * @param {unknown} data
 * @param {unknown} children
 * @param {unknown} normalization
 */
Owner.prototype.c = function (tag, data, children, normalization) {
  var vnode = this.vm._c(tag, data, children, normalization)
  if (vnode.componentOptions) watch(vnode)
  return vnode
}

/**
 * A listener, or the object of a v-model. The other arguments are its place and what it closes over.
 * @param {any} subject
 */
Owner.prototype.h = function (subject) {
  var signature = [this]
  for (var i = 1; i < arguments.length; i++) signature.push(arguments[i])
  ;(subject.callback || subject)._memoSignature = signature
  return subject
}

/** Opens the values of a block, and returns those of any that this one interrupts. */
Owner.prototype.o = function () {
  var outer = this.written
  this.written = []
  return outer
}

/** Writes values, and returns the last. */
Owner.prototype.w = function () {
  for (var i = 0; i < arguments.length; i++) this.written.push(arguments[i])
  return arguments[i - 1]
}

Owner.prototype.k = classOf
Owner.prototype.s = styleOf

/**
 * A block.
 * @param {string} tag
 * @param {any} data
 * @param {number} plan twice the number of its place, plus one if it holds a field
 * @param {Function} builder
 * @param {any[]} outer
 */
Owner.prototype.b = function (tag, data, plan, builder, outer) {
  var vm = this.vm
  var values = this.written
  this.written = outer
  // Hydration patches an element that has hooks, and only Vue passes on a namespace or warns of a key.
  if ((vm.$el && !vm._vnode) || (vm.$vnode && vm.$vnode.ns) || (data && isObject(data.key))) {
    this.texts = []
    return vm._c(tag, data || {}, this.childrenFrom(builder, values))
  }
  // Reading them now has the owner depend on them, as Vue would.
  if (data && data.class) data.class = classOf(data.class)
  if (data && data.style) data.style = styleOf(data.style)
  return new this.Block(this, tag, data || {}, plan, builder, values)
}

/** Reads a value. */
Owner.prototype.r = function () {
  return this.values[this.position++]
}

/** Reads a text. */
Owner.prototype.t = function () {
  var at = this.position++
  return (this.texts[at] = this.vm._v(this.values[at]))
}

/**
 * Reads a loop.
 * @param {Function} pass its parameters are the aliases
 */
Owner.prototype.l = function (pass) {
  /** @type {VNode} */
  var list = []
  while (this.r())
    list.push(pass.apply(undefined, this.values.slice(this.position, (this.position += pass.length))))
  // Vue gives the elements of such a list keys, if they have none.
  list._isVList = true
  return list
}

/**
 * Gives a render function the helper, which it asks for as it starts.
 * @param {any} render
 */
export function memoized(render) {
  render.memo = function (/** @type {any} */ vm) {
    var owner = vm._memoOwner
    return owner && owner.render === render ? owner : (vm._memoOwner = new Owner(vm, render))
  }
  return render
}
