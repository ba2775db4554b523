// Runs in the app during development, and brings live components up to date. Apart from its exports it is ES5, and it imports nothing.

/**
 * @typedef {import('./normalize.mjs').Component} Component
 * @typedef {import('./normalize.mjs').Options} Options
 *
 * @typedef {object} Update what a bundler tells, and what it can be asked to do
 * @property {string} script its digest
 * @property {boolean} hasNewImports whether a module that the script imports has been replaced
 * @property {() => void} updateImporters runs the modules again that import the component
 * @property {() => void} reload loads the page again
 *
 * @typedef {object} Generation the versions of a component that have one script, and so may share instances
 * @property {Update} update the latest
 * @property {boolean} isInherited whether an instance of another component has had its options
 * @property {boolean} hasEnded whether no new instance should have its hooks
 * @property {boolean} isFunctional
 * @property {any} render of the latest version, as are the next two
 * @property {Function[]} staticRenderFns
 * @property {import('./normalize.mjs').Hook} [hook]
 * @property {any[]} users its instances; for a functional component, those that render it
 * @property {any[]} exported what its modules, and those before it, have given to their importers
 */

/** @type {Record<string, Generation>} */
var generations = Object.create(null)

/**
 * @param {any[]} list
 * @param {unknown} item
 */
function add(list, item) {
  if (list.indexOf(item) < 0) list.push(item)
}

/**
 * @param {Options} options
 * @param {string} name
 * @param {(this: any) => void} hook
 */
function addHook(options, name, hook) {
  options[name] = [].concat(options[name] || [], /** @type {any} */ (hook))
}

/**
 * A component that extends this one, or mixes it in, has its hooks too.
 * @param {any} instance
 * @param {Generation} generation
 */
function isHeir(instance, generation) {
  var own = [instance.constructor, instance.constructor.extendOptions]
  return instance.$vnode && generation.exported.indexOf(own[0]) < 0 && generation.exported.indexOf(own[1]) < 0
}

/**
 * @param {Component} component
 * @param {Generation} generation
 */
function trackInstances(component, generation) {
  addHook(component.options, 'beforeCreate', function () {
    // Some copy of the old options was out of our reach.
    if (generation.hasEnded) generation.update.reload()
    if (isHeir(this, generation)) generation.isInherited = true
    add(generation.users, this)
    if (generation.hook && generation.hook !== component.hook) generation.hook.call(this)
  })
  addHook(component.options, 'beforeDestroy', function () {
    var index = generation.users.indexOf(this)
    if (index >= 0) generation.users.splice(index, 1)
  })
}

/**
 * @param {Options} options of a functional component
 * @param {Generation} generation
 */
function trackParents(options, generation) {
  var render = options.render
  options.render = function (/** @type {Function} */ h, /** @type {any} */ context) {
    if (context && context.parent) add(generation.users, context.parent)
    return render.call(this, h, context)
  }
}

/**
 * Vue copies options into constructors and subclasses. Each copy reaches the latest template through these.
 * @param {Options} options
 * @param {Generation} generation
 */
function shareTemplate(options, generation) {
  var trees = generation.staticRenderFns
  trees.splice.apply(trees, /** @type {any} */ ([0, trees.length].concat(options.staticRenderFns)))
  generation.render = options.render
  options.staticRenderFns = trees
  options.render = function () {
    return generation.render.apply(this, arguments)
  }
  options.render._withStripped = generation.render._withStripped
}

/**
 * @param {Component} component
 * @param {Generation} generation
 */
function enrol(component, generation) {
  var options = component.options
  generation.hook = component.hook
  add(generation.exported, component.exports)
  if (options.functional) return trackParents(options, generation)
  if (options._compiled) shareTemplate(options, generation)
  trackInstances(component, generation)
}

/**
 * Renders an instance again, with what Vue would skip: static trees, and slots that it takes to be stable.
 * @param {any} instance
 */
function refresh(instance) {
  var resolveSlots = Object.getPrototypeOf(instance)._u
  instance._u = function () {
    var slots = resolveSlots.apply(this, arguments)
    slots.$stable = false
    return slots
  }
  instance._staticTrees = null
  instance.$forceUpdate()
}

/**
 * @param {any} stale a constructor
 * @param {any} latest options, or a constructor
 */
function replaceConstructor(stale, latest) {
  var fresh = typeof latest === 'function' ? latest : stale.super.extend(latest)
  var name = stale.options.name
  // Vue.component names a component after its tag.
  if (name && !fresh.options.name) fresh.options.name = name
  var fields = ['cid', 'prototype', 'options', 'extendOptions', 'sealedOptions', 'superOptions', 'super']
  fields.forEach(function (field) {
    stale[field] = fresh[field]
  })
}

/**
 * @param {Options} stale
 * @param {any} latest options, or a constructor
 */
function replaceOptions(stale, latest) {
  var fresh = typeof latest === 'function' ? { extends: latest } : latest
  Object.keys(stale).forEach(function (key) {
    delete stale[key]
  })
  Object.keys(fresh).forEach(function (key) {
    stale[key] = fresh[key]
  })
}

/**
 * Parents, routers and registries keep what they imported, so each such object is made into the latest.
 * @param {any[]} exported
 * @param {any} latest
 */
function replaceExports(exported, latest) {
  exported.slice().forEach(function (stale) {
    var constructors = (typeof stale !== 'function' && stale._Ctor) || {}
    Object.keys(constructors).forEach(function (key) {
      add(exported, constructors[key])
    })
    // A script that stands apart has not run again, and gives the options that it gave before.
    if (stale === latest) delete stale._Ctor
  })
  exported.forEach(function (stale) {
    if (stale === latest) return
    if (typeof stale === 'function') replaceConstructor(stale, latest)
    else replaceOptions(stale, latest)
  })
}

/**
 * <keep-alive> would give the old instance to the new component.
 * @param {any} instance
 */
function releaseIfKept(instance) {
  var keeper = instance.$options.parent
  if (!instance.$vnode || !instance.$vnode.data.keepAlive || !keeper.cache) return
  instance.$vnode.data.keepAlive = false
  keeper.keys.slice().forEach(function (/** @type {string} */ key, /** @type {number} */ index) {
    if (!keeper.cache[key] || keeper.cache[key].componentInstance !== instance) return
    keeper.cache[key] = null
    keeper.keys.splice(index, 1)
  })
  // One that is shown goes with the next render.
  if (instance._directInactive) instance.$destroy()
}

/**
 * @param {Generation} generation one that has ended
 * @returns {boolean} false if one of its instances has no parent to make it again
 */
function recreate(generation) {
  var isDone = true
  generation.users.slice().forEach(function (user) {
    var owner = generation.isFunctional ? user : user.$vnode && user.$vnode.context
    if (!generation.isFunctional) releaseIfKept(user)
    if (owner) refresh(owner)
    else isDone = false
  })
  return isDone
}

/**
 * A component's module calls this each time that it runs. State is kept if the script is the same.
 * @param {string} id
 * @param {Component} component
 * @param {Update} given
 */
export function update(id, component, given) {
  var last = generations[id]
  var isFunctional = Boolean(component.options.functional)
  if (last && !given.hasNewImports && !isFunctional && last.update.script === given.script) {
    last.update = given
    enrol(component, last)
    last.users.forEach(function (instance) {
      if (component.hook) component.hook.call(instance)
      refresh(instance)
    })
    return
  }
  var exported = last ? last.exported : []
  // A script that stands apart may not have run again. Its options then still have the old hooks.
  var sameOptions = exported.indexOf(component.exports) >= 0
  generations[id] = {
    update: given,
    isInherited: false,
    hasEnded: false,
    isFunctional: isFunctional,
    render: undefined,
    staticRenderFns: [],
    users: [],
    exported: exported
  }
  enrol(component, generations[id])
  if (!last) return
  replaceExports(exported, component.exports)
  if (last.isInherited) given.updateImporters()
  else last.hasEnded = !sameOptions
  if (!recreate(last)) given.reload()
}
