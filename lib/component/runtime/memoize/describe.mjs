// Describes all that a component gets from its parent as a flat list. Two equal lists prove that it gets the same.
// The vnodes are read as they are when Vue comes to them, after other components have had the chance to change them.

import { classOf, isObject, isPrimitive, styleOf } from './values.mjs'

/**
 * @typedef {any} VNode
 * @typedef {(vnode: VNode) => boolean} Watcher makes sure that a component's own renders are seen, if it can
 */

var END = {}

// Each of these adds to the list, and returns false at what cannot be proved unchanged.

/**
 * @param {any} map
 * @param {unknown[]} list
 */
function addPrimitives(map, list) {
  for (var name in map) {
    if (!isPrimitive(map[name])) return false
    list.push(name, map[name])
  }
  list.push(END)
  return true
}

/**
 * A function that the template has made is known by its place and by what it closes over.
 * @param {any} listener
 * @param {unknown[]} list
 */
function addListener(listener, list) {
  var parts = Array.isArray(listener) ? listener : listener && listener._memoSignature
  if (!parts) return list.push(listener)
  list.push(parts.length)
  for (var i = 0; i < parts.length; i++) {
    if (parts === listener) addListener(parts[i], list)
    else list.push(parts[i])
  }
  return list.push(END)
}

/**
 * @param {any} listeners
 * @param {unknown[]} list
 */
function addListeners(listeners, list) {
  for (var name in listeners) {
    list.push(name)
    addListener(listeners[name], list)
  }
  list.push(END)
  return true
}

/**
 * Other directives have hooks that run in each patch.
 * @param {VNode} vnode
 * @param {unknown[]} list
 */
function addDirectives(vnode, list) {
  var data = vnode.data
  for (var i = 0; i < data.directives.length; i++) {
    var directive = data.directives[i]
    var isIdle =
      directive.name === 'show'
        ? !data.style && !data.staticStyle
        : directive.name === 'model' && vnode.tag === 'input'
    if (!isIdle) return false
    list.push(directive.name, !directive.value)
  }
  list.push(END)
  return true
}

/** @param {VNode} vnode */
function isTypedInto(vnode) {
  var type = vnode.data.attrs && vnode.data.attrs.type
  return 'value' in vnode.data.domProps && vnode.tag !== 'option' && type !== 'checkbox' && type !== 'radio'
}

/**
 * @param {VNode} vnode
 * @param {string} key of its data
 * @param {unknown[]} list
 */
function addData(vnode, key, list) {
  var value = vnode.data[key]
  list.push(key)
  if (isPrimitive(value)) return list.push(value) > 0
  switch (key) {
    case 'class':
      return list.push(classOf(value)) > 0
    case 'style':
    case 'staticStyle':
      return addPrimitives(styleOf(value), list)
    case 'attrs':
    case 'props':
      return addPrimitives(value, list)
    case 'domProps':
      return !isTypedInto(vnode) && addPrimitives(value, list)
    case 'on':
    case 'nativeOn':
      return addListeners(value, list)
    case 'directives':
      return addDirectives(vnode, list)
    case 'hook':
      return Boolean(vnode.componentOptions || vnode.builder)
    default:
      // Vue has made a prop and a listener of it.
      return key === 'model'
  }
}

/**
 * @param {VNode} vnode
 * @param {unknown[]} list
 * @param {Watcher} watch
 */
function addVNode(vnode, list, watch) {
  // One that Vue has seen before has been written to.
  if (vnode.elm || vnode.isStatic || vnode.asyncMeta) return false
  // A functional component renders with a stand-in for its parent.
  var context = vnode.context && (vnode.context._original || vnode.context)
  list.push(
    vnode.tag,
    vnode.text,
    vnode.isComment,
    vnode.key,
    vnode.ns,
    context,
    vnode.fnContext,
    vnode.fnScopeId
  )
  for (var key in vnode.data) if (!addData(vnode, key, list)) return false
  list.push(END)
  var options = vnode.componentOptions
  if (options) return watch(vnode) && addListeners(options.listeners, list) && addInputs(options, list, watch)
  if (!vnode.builder || vnode.isBuilt) return addContent(vnode.children, list, watch)
  list.push(vnode.owner, vnode.plan, vnode.values.length)
  for (var i = 0; i < vnode.values.length; i++) list.push(vnode.values[i])
  return vnode.plan % 2 === 0
}

/**
 * @param {any} content
 * @param {unknown[]} list
 * @param {Watcher} watch
 * @returns {boolean}
 */
function addContent(content, list, watch) {
  if (!Array.isArray(content))
    return isObject(content) ? addVNode(content, list, watch) : list.push(content) > 0 && isPrimitive(content)
  list.push(content.length)
  for (var i = 0; i < content.length; i++) if (!addContent(content[i], list, watch)) return false
  return true
}

/**
 * @param {any} options of a component's vnode
 * @param {unknown[]} list
 * @param {Watcher} watch
 */
function addInputs(options, list, watch) {
  return addPrimitives(options.propsData, list) && addContent(options.children, list, watch)
}

// Vue applies these to the component's element whether or not it renders.
var PATCHED_ANYWAY = { on: true, nativeOn: true, directives: true, transition: true, domProps: true }

/**
 * Of its own listeners only the names count, since it calls them through functions that stay the same.
 * @param {VNode} vnode of a component
 * @param {Watcher} watch
 * @returns {unknown[] | undefined}
 */
export function describe(vnode, watch) {
  var options = vnode.componentOptions
  var list = [vnode.context, vnode.ns]
  for (var name in options.listeners) list.push(name, !options.listeners[name])
  list.push(END)
  for (var key in vnode.data) if (!(key in PATCHED_ANYWAY) && !addData(vnode, key, list)) return undefined
  list.push(END)
  return addInputs(options, list, watch) ? list : undefined
}
