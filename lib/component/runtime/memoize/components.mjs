// Spares a component the render that Vue forces on it with each render of its parent, if it gets the same again.

import { describe } from './describe.mjs'
import { isSame } from './values.mjs'

/**
 * @typedef {any} VNode
 * @typedef {any} Instance
 *
 * @typedef {object} Shared by the instances under one root, and so by all copies of this helper
 * @property {number} forces the calls of $forceUpdate() whose renders may still be to come
 * @property {Instance} receiver the component that Vue is handing new inputs
 * @property {Watched[]} skipped in this flush
 *
 * @typedef {object} Watched
 * @property {Shared} shared
 * @property {unknown[] | undefined} inputs what it has rendered, if that can be compared
 * @property {object | undefined} options those of the vnode that `inputs` describes
 * @property {boolean} isUnsettled whether it, or a component inside it, has had a cause of its own to render
 * @property {boolean} isLate whether its next inputs are those that a skip has kept from it
 * @property {(() => void) | undefined} catchUp does what was skipped in this flush
 */

/**
 * @param {Instance} vm
 * @returns {Shared}
 */
function sharedBy(vm) {
  return vm.$root._memoShared || (vm.$root._memoShared = { forces: 0, receiver: undefined, skipped: [] })
}

/**
 * After a $forceUpdate() nothing is skipped, as the caller knows of a change that Vue does not.
 * @param {Instance} vm
 */
export function watchForce(vm) {
  if (vm._memoSeesForce) return
  var force = vm.$forceUpdate
  var shared = sharedBy(vm)
  vm._memoSeesForce = true
  vm.$forceUpdate = function () {
    if (shared.receiver === vm) return force.call(vm)
    shared.forces++
    force.call(vm)
    vm.$nextTick(function () {
      shared.forces--
    })
  }
}

/**
 * A component that renders by itself uses its slots' vnodes a second time, which Vue does not always get right, or
 * may have assigned to a prop. Its parent's next render mends both, so that one must reach it.
 * @param {Instance} vm
 * @returns {boolean} whether it, or one around it, was skipped in this flush
 */
function unsettle(vm) {
  if (!vm) return false
  /** @type {Watched | undefined} */
  var watched = vm._memoWatched
  var isLate = unsettle(vm.$options.parent)
  if (!watched) return isLate
  watched.isUnsettled = true
  watched.isLate = watched.isLate || isLate
  if (!watched.catchUp) return isLate
  watched.catchUp()
  return true
}

/**
 * @param {Instance} vm
 * @returns {Watched}
 */
function watchRenders(vm) {
  if (vm._memoWatched) return vm._memoWatched
  var shared = sharedBy(vm)
  var update = vm._watcher.update
  watchForce(vm)
  vm._watcher.update = function () {
    if (shared.receiver !== vm) unsettle(vm)
    update.call(this)
  }
  return (vm._memoWatched = {
    shared: shared,
    inputs: undefined,
    options: undefined,
    isUnsettled: false,
    isLate: false,
    catchUp: undefined
  })
}

/**
 * @param {Instance} vm
 * @param {Function} hook one of Vue's, which forces a render if there is slot content
 * @param {VNode} first
 * @param {unknown} second
 */
function handOver(vm, hook, first, second) {
  var shared = sharedBy(vm)
  var outer = shared.receiver
  shared.receiver = vm
  try {
    hook(first, second)
  } finally {
    shared.receiver = outer
  }
}

/**
 * Had it not been skipped, it would have got its props before it had the chance to assign to them.
 * @param {Function} vuePrepatch
 * @param {VNode} old
 * @param {VNode} vnode
 */
function handOverLate(vuePrepatch, old, vnode) {
  var props = vnode.componentOptions.propsData
  vnode.componentOptions.propsData = undefined
  handOver(old.componentInstance, vuePrepatch, old, vnode)
  vnode.componentOptions.propsData = props
}

/**
 * @param {VNode} vnode
 * @param {unknown[] | undefined} inputs
 */
function remember(vnode, inputs) {
  var vm = vnode.componentInstance
  // A component may have replaced $mount.
  if (!vm._watcher) return
  var watched = watchRenders(vm)
  watched.inputs = inputs
  watched.options = vnode.componentOptions
  watched.isUnsettled = watched.isLate = false
  watched.catchUp = undefined
}

/**
 * @param {unknown[] | undefined} one
 * @param {unknown[] | undefined} other
 */
function isSameList(one, other) {
  if (!one || !other || one.length !== other.length) return false
  for (var i = 0; i < one.length; i++) if (!isSame(one[i], other[i])) return false
  return true
}

/**
 * Until the flush ends, the component may yet have to render, and then gets the vnodes that Vue would have given it.
 * @param {VNode} vnode
 * @param {Function} vuePrepatch
 */
function keepForThisFlush(vnode, vuePrepatch) {
  var vm = vnode.componentInstance
  var options = vnode.componentOptions
  var children = options.children
  /** @type {Watched} */
  var watched = vm._memoWatched
  watched.catchUp = function () {
    watched.catchUp = undefined
    options.children = children
    handOverLate(vuePrepatch, vnode, vnode)
  }
  var skipped = watched.shared.skipped
  if (skipped.push(watched) > 1) return
  vm.$nextTick(function () {
    while (skipped.length) /** @type {Watched} */ (skipped.pop()).catchUp = undefined
  })
}

/**
 * Gives the component its new vnode and listeners, and leaves it the slot content that it has.
 * @param {VNode} old
 * @param {VNode} vnode
 * @param {Function} vuePrepatch
 */
function skip(old, vnode, vuePrepatch) {
  var vm = (vnode.componentInstance = old.componentInstance)
  var options = (vm._memoWatched.options = vnode.componentOptions)
  var invokers = vm.$options._parentListeners
  vm.$vnode = vm.$options._parentVnode = vnode
  if (vm._vnode) vm._vnode.parent = vnode
  for (var name in options.listeners) {
    if (invokers[name] && invokers[name] !== options.listeners[name])
      invokers[name].fns = options.listeners[name]
  }
  if (options.listeners) options.listeners = invokers
  if (!options.children) return
  keepForThisFlush(vnode, vuePrepatch)
  options.children = old.componentOptions.children
}

/**
 * @param {Function} vueInit
 * @param {Function} vuePrepatch
 */
function hooksAround(vueInit, vuePrepatch) {
  /** @type {any} */
  var init = function (/** @type {VNode} */ vnode, /** @type {boolean} */ isHydrating) {
    var inputs = describe(vnode, watch)
    // <keep-alive> brings its own instance.
    if (vnode.componentInstance) handOver(vnode.componentInstance, vueInit, vnode, isHydrating)
    else vueInit(vnode, isHydrating)
    remember(vnode, inputs)
  }
  /** @type {any} */
  var prepatch = function (/** @type {VNode} */ old, /** @type {VNode} */ vnode) {
    var inputs = describe(vnode, watch)
    /** @type {Watched | undefined} */
    var last = old.componentInstance._memoWatched
    if (!last || last.options !== old.componentOptions || !isSameList(inputs, last.inputs))
      handOver(old.componentInstance, vuePrepatch, old, vnode)
    else if (last.isLate) handOverLate(vuePrepatch, old, vnode)
    else if (last.isUnsettled || last.shared.forces) handOver(old.componentInstance, vuePrepatch, old, vnode)
    else return skip(old, vnode, vuePrepatch)
    remember(vnode, inputs)
  }
  // If a library makes another vnode with this data, Vue must not add its own hooks a second time.
  init._merged = prepatch._merged = prepatch._memoizes = true
  return { vuePrepatch: vuePrepatch, init: init, prepatch: prepatch }
}

/** @type {ReturnType<typeof hooksAround> | undefined} */
var hooks

/**
 * @param {VNode} vnode of a component
 * @returns {boolean} false if another has added a hook to it, which then has to run
 */
export function watch(vnode) {
  var own = vnode.data.hook
  if (own.update || own.postpatch) return false
  if (own.prepatch._memoizes) return true
  if (own.init._merged || own.prepatch._merged) return false
  if (!hooks || hooks.vuePrepatch !== own.prepatch) hooks = hooksAround(own.init, own.prepatch)
  own.init = hooks.init
  own.prepatch = hooks.prepatch
  return true
}
