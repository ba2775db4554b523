// A block is the vnode of an element whose children are built on first read. If Vue comes to patch it before
// anything has read them, and the old vnode is of the same place and values, it takes over the old children.

import { isSame } from './values.mjs'

/**
 * @typedef {import('./index.mjs').Owner} Owner
 * @typedef {any} VNode
 */

/** @param {VNode} block */
function build(block) {
  var owner = block.owner
  block.texts = owner.texts = new Array(block.values.length)
  block.built = owner.childrenFrom(block.builder, block.values)
  block.isBuilt = true
}

/**
 * Children that others have read may have been changed, and then no longer follow from the values.
 * @param {VNode} block or a plain copy of one
 */
function buildForVue(block) {
  if (!block.builder) return
  block.isUntouched = !block.isBuilt
  if (!block.isBuilt) build(block)
}

/**
 * A patch would reset a field that does not show its bound value.
 * @param {VNode[] | undefined} vnodes
 * @returns {boolean}
 */
function areFieldsInStep(vnodes) {
  for (var i = 0; vnodes && i < vnodes.length; i++) {
    var vnode = vnodes[i]
    var props = vnode.data && vnode.data.domProps
    if (props && 'value' in props && vnode.elm.value !== (props.value == null ? '' : String(props.value)))
      return false
    if (!areFieldsInStep(vnode.children)) return false
  }
  return true
}

/**
 * A text that Vue has joined with its neighbour has no node of its own to be written to.
 * @param {VNode} old
 * @param {VNode} block
 */
function differsOnlyInTexts(old, block) {
  var values = block.values
  if (values.length !== old.values.length) return false
  for (var i = 0; i < values.length; i++) {
    if (isSame(values[i], old.values[i])) continue
    if (!old.texts[i] || !old.texts[i].elm) return false
    block.hasNewTexts = true
  }
  return true
}

/**
 * @param {VNode} old
 * @param {VNode} block
 */
function prepatch(old, block) {
  var takesOver =
    old.isUntouched &&
    old.plan === block.plan &&
    old.owner === block.owner &&
    !block.isBuilt &&
    differsOnlyInTexts(old, block) &&
    (block.plan % 2 === 0 || areFieldsInStep(old.built))
  if (!takesOver) return buildForVue(block)
  block.built = old.built
  block.texts = old.texts
  block.isBuilt = block.isUntouched = true
}

/**
 * Runs where Vue would have patched the children. A component may render the old vnode again, which then
 * builds children of its own.
 * @param {VNode} old
 * @param {VNode} block
 */
function postpatch(old, block) {
  if (old === block || !old.isBuilt || old.built !== block.built) return
  for (var i = 0; block.hasNewTexts && i < block.texts.length; i++) {
    var text = block.texts[i]
    if (text && text.text !== block.values[i]) text.elm.textContent = text.text = block.values[i]
  }
  old.isBuilt = old.isUntouched = false
}

/**
 * @param {VNode} empty a vnode of the app's Vue, which lends the fields that a block leaves as they are
 * @returns {new (owner: Owner, tag: string, data: any, plan: number, builder: Function, values: any[]) => VNode}
 */
export function defineBlock(empty) {
  /** @this {VNode} */
  function Block(
    /** @type {Owner} */ owner,
    /** @type {string} */ tag,
    /** @type {any} */ data,
    /** @type {number} */ plan,
    /** @type {Function} */ builder,
    /** @type {any[]} */ values
  ) {
    var block = this
    data.hook = { init: buildForVue, prepatch: prepatch, postpatch: postpatch }
    block.tag = tag
    block.data = data
    block.key = data.key
    block.context = owner.vm
    block.elm = block.built = block.texts = undefined
    block.isRootInsert = true
    block.owner = owner
    block.plan = plan
    block.builder = builder
    block.values = values
    block.isBuilt = block.isUntouched = block.hasNewTexts = false
  }
  empty.isComment = false
  empty.text = undefined
  Block.prototype = Object.create(empty, {
    children: {
      enumerable: true,
      get: function () {
        if (!this.isBuilt) build(this)
        return this.built
      },
      set: function (children) {
        this.built = children
        this.isBuilt = true
        this.isUntouched = false
      }
    }
  })
  return /** @type {any} */ (Block)
}
