// Runs in the app, and joins the blocks of a component. Apart from its exports it is ES5, and it imports nothing.

/* global __VUE_SSR_CONTEXT__, console */

/**
 * @typedef {Record<string, any>} Options
 * @typedef {(this: any, target?: any) => void} Hook `this` is an instance, or a functional render context
 * @typedef {{ exports: any, options: Options, hook?: Hook }} Component
 */

/**
 * @param {any} script its default export: options, or a constructor
 * @param {Function} [render]
 * @param {Function[]} [staticRenderFns]
 * @param {string} [scopeId]
 * @param {boolean} [isFunctional]
 * @returns {Component}
 */
export function normalize(script, render, staticRenderFns, scopeId, isFunctional) {
  var options = typeof script === 'function' ? script.options : script
  if (render) {
    options.render = render
    options.staticRenderFns = staticRenderFns
    options._compiled = true
  }
  if (isFunctional) options.functional = true
  if (scopeId) options._scopeId = 'data-v-' + scopeId
  return { exports: script, options: options }
}

/**
 * Vue keeps the constructors that it has made of options in `_Ctor`.
 * @param {Options} options
 */
function copyOf(options) {
  /** @type {Options} */
  var copy = {}
  for (var name in options) if (name !== '_Ctor') copy[name] = options[name]
  return copy
}

/**
 * @param {any} script options, or a constructor
 * @returns {() => any} makes another one, as this one is now
 */
function copierOf(script) {
  if (typeof script !== 'function') return copyOf.bind(null, copyOf(script))
  var given = copyOf(script.extendOptions)
  var options = copyOf(script.options)
  var sealed = script.sealedOptions
  return function () {
    var copy = script.super.extend(copyOf(given))
    // Those that were set after Vue.extend.
    for (var name in options) if (options[name] !== sealed[name]) copy.options[name] = options[name]
    copy.prototype = Object.create(script.prototype)
    copy.prototype.constructor = copy
    Object.getOwnPropertyNames(script).forEach(function (name) {
      if (name !== '_sfcUsers' && !Object.getOwnPropertyDescriptor(copy, name))
        Object.defineProperty(copy, name, Object(Object.getOwnPropertyDescriptor(script, name)))
    })
    return copy
  }
}

/**
 * The first component that names a script gets its export, and each further one a copy of what that was.
 * @param {any} script the default export of a `src`
 * @param {string} id of the component, whose module hot reload may run again
 * @param {string} [tip] to print with a copy
 */
export function claim(script, id, tip) {
  var isComponent = typeof script === 'function' ? script.super : script
  if (!isComponent || !Object.isExtensible(script)) return script
  if (!Object.getOwnPropertyDescriptor(script, '_sfcUsers')) {
    var value = { byId: Object.create(null), copy: copierOf(script) }
    value.byId[id] = script
    Object.defineProperty(script, '_sfcUsers', { value: value })
  }
  var users = script._sfcUsers
  if (!users.byId[id]) {
    users.byId[id] = users.copy()
    if (tip) console.warn(tip)
  }
  return users.byId[id]
}

/**
 * Has a hook run before each instance is created, or before each render of a functional component.
 * @param {Component} component
 * @param {Hook} hook
 */
export function beforeEachUse(component, hook) {
  var options = component.options
  var render = options.render
  component.hook = hook
  if (options.functional) {
    options._injectStyles = hook
    options.render = function (/** @type {Function} */ h, /** @type {object} */ context) {
      hook.call(context)
      return render(h, context)
    }
  } else options.beforeCreate = [].concat(options.beforeCreate || [], /** @type {any} */ (hook))
  return component
}

/**
 * @param {Component} component
 * @param {Hook} injectStyles gets the shadow root
 */
export function inShadowRoot(component, injectStyles) {
  return beforeEachUse(component, function () {
    var instance = component.options.functional ? this.parent : this
    injectStyles.call(this, instance.$root.$options.shadowRoot)
  })
}

/** @param {any} user an instance, or a functional render context */
function ssrContextOf(user) {
  var vnode = user.$vnode || (user.parent && user.parent.$vnode)
  if (vnode && vnode.ssrContext) return vnode.ssrContext
  // @ts-ignore: the bundle renderer defines it
  return typeof __VUE_SSR_CONTEXT__ === 'undefined' ? undefined : __VUE_SSR_CONTEXT__
}

/**
 * @param {Component} component
 * @param {Hook | null} injectStyles gets the context of the page
 * @param {string} moduleId by which the client's manifest knows the component
 */
export function onServer(component, injectStyles, moduleId) {
  // The renderer calls this itself, with the context, for a component that it has cached.
  component.options._ssrRegister = function (/** @type {any} */ given) {
    var context = given || ssrContextOf(this)
    if (injectStyles) injectStyles.call(this, context)
    if (context && context._registeredComponents) context._registeredComponents.add(moduleId)
  }
  return beforeEachUse(component, component.options._ssrRegister)
}

/**
 * For render code that shares a module with a script that has taken the name.
 * @param {string} name
 */
export function globalNamed(name) {
  /** @type {any} */
  // @ts-ignore: the types are not those of a page
  var scope = typeof globalThis === 'object' ? globalThis : typeof window === 'object' ? window : global
  return scope[name]
}

/**
 * @param {Record<string, string> | undefined} classes of the CSS modules before this one
 * @param {Record<string, string>} more
 */
export function merge(classes, more) {
  var all = classes || {}
  for (var name in more) all[name] = more[name]
  return all
}
