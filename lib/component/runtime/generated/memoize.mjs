// Written by scripts/generate. Do not edit.
// @ts-nocheck
// values.mjs
function isObject(value) {
  return typeof value === "object" && value !== null;
}
function isPrimitive(value) {
  return !isObject(value) && typeof value !== "function";
}
function classNames(value) {
  if (!isObject(value)) return typeof value === "string" ? value : "";
  var names = "";
  if (Array.isArray(value)) {
    for (var i = 0; i < value.length; i++) {
      var own = classNames(value[i]);
      if (own) names = names ? names + " " + own : own;
    }
  } else {
    for (var name in value) if (value[name]) names = names ? names + " " + name : name;
  }
  return names;
}
function classOf(value) {
  return isObject(value) ? classNames(value) : value;
}
function Style() {
}
function styleOf(value) {
  if (!isObject(value)) return value;
  var style = new Style();
  var parts = Array.isArray(value) ? value : [value];
  for (var i = 0; i < parts.length; i++) {
    for (var name in parts[i]) {
      var setting = parts[i][name];
      style[name] = Array.isArray(setting) ? setting.slice() : setting;
    }
  }
  return style;
}
function isSameStyle(one, other) {
  var names = Object.keys(other);
  var count = 0;
  for (var name in one) if (name !== names[count++] || one[name] !== other[name]) return false;
  return count === names.length;
}
function isSame(one, other) {
  return one === other || one instanceof Style && other instanceof Style && isSameStyle(one, other);
}

// blocks.mjs
function build(block) {
  var owner = block.owner;
  block.texts = owner.texts = new Array(block.values.length);
  block.built = owner.childrenFrom(block.builder, block.values);
  block.isBuilt = true;
}
function buildForVue(block) {
  if (!block.builder) return;
  block.isUntouched = !block.isBuilt;
  if (!block.isBuilt) build(block);
}
function areFieldsInStep(vnodes) {
  for (var i = 0; vnodes && i < vnodes.length; i++) {
    var vnode = vnodes[i];
    var props = vnode.data && vnode.data.domProps;
    if (props && "value" in props && vnode.elm.value !== (props.value == null ? "" : String(props.value)))
      return false;
    if (!areFieldsInStep(vnode.children)) return false;
  }
  return true;
}
function differsOnlyInTexts(old, block) {
  var values = block.values;
  if (values.length !== old.values.length) return false;
  for (var i = 0; i < values.length; i++) {
    if (isSame(values[i], old.values[i])) continue;
    if (!old.texts[i] || !old.texts[i].elm) return false;
    block.hasNewTexts = true;
  }
  return true;
}
function prepatch(old, block) {
  var takesOver = old.isUntouched && old.plan === block.plan && old.owner === block.owner && !block.isBuilt && differsOnlyInTexts(old, block) && (block.plan % 2 === 0 || areFieldsInStep(old.built));
  if (!takesOver) return buildForVue(block);
  block.built = old.built;
  block.texts = old.texts;
  block.isBuilt = block.isUntouched = true;
}
function postpatch(old, block) {
  if (old === block || !old.isBuilt || old.built !== block.built) return;
  for (var i = 0; block.hasNewTexts && i < block.texts.length; i++) {
    var text = block.texts[i];
    if (text && text.text !== block.values[i]) text.elm.textContent = text.text = block.values[i];
  }
  old.isBuilt = old.isUntouched = false;
}
function defineBlock(empty) {
  function Block(owner, tag, data, plan, builder, values) {
    var block = this;
    data.hook = { init: buildForVue, prepatch: prepatch, postpatch: postpatch };
    block.tag = tag;
    block.data = data;
    block.key = data.key;
    block.context = owner.vm;
    block.elm = block.built = block.texts = void 0;
    block.isRootInsert = true;
    block.owner = owner;
    block.plan = plan;
    block.builder = builder;
    block.values = values;
    block.isBuilt = block.isUntouched = block.hasNewTexts = false;
  }
  empty.isComment = false;
  empty.text = void 0;
  Block.prototype = Object.create(empty, {
    children: {
      enumerable: true,
      get: function() {
        if (!this.isBuilt) build(this);
        return this.built;
      },
      set: function(children) {
        this.built = children;
        this.isBuilt = true;
        this.isUntouched = false;
      }
    }
  });
  return (
    /** @type {any} */
    Block
  );
}

// describe.mjs
var END = {};
function addPrimitives(map, list) {
  for (var name in map) {
    if (!isPrimitive(map[name])) return false;
    list.push(name, map[name]);
  }
  list.push(END);
  return true;
}
function addListener(listener, list) {
  var parts = Array.isArray(listener) ? listener : listener && listener._memoSignature;
  if (!parts) return list.push(listener);
  list.push(parts.length);
  for (var i = 0; i < parts.length; i++) {
    if (parts === listener) addListener(parts[i], list);
    else list.push(parts[i]);
  }
  return list.push(END);
}
function addListeners(listeners, list) {
  for (var name in listeners) {
    list.push(name);
    addListener(listeners[name], list);
  }
  list.push(END);
  return true;
}
function addDirectives(vnode, list) {
  var data = vnode.data;
  for (var i = 0; i < data.directives.length; i++) {
    var directive = data.directives[i];
    var isIdle = directive.name === "show" ? !data.style && !data.staticStyle : directive.name === "model" && vnode.tag === "input";
    if (!isIdle) return false;
    list.push(directive.name, !directive.value);
  }
  list.push(END);
  return true;
}
function isTypedInto(vnode) {
  var type = vnode.data.attrs && vnode.data.attrs.type;
  return "value" in vnode.data.domProps && vnode.tag !== "option" && type !== "checkbox" && type !== "radio";
}
function addData(vnode, key, list) {
  var value = vnode.data[key];
  list.push(key);
  if (isPrimitive(value)) return list.push(value) > 0;
  switch (key) {
    case "class":
      return list.push(classOf(value)) > 0;
    case "style":
    case "staticStyle":
      return addPrimitives(styleOf(value), list);
    case "attrs":
    case "props":
      return addPrimitives(value, list);
    case "domProps":
      return !isTypedInto(vnode) && addPrimitives(value, list);
    case "on":
    case "nativeOn":
      return addListeners(value, list);
    case "directives":
      return addDirectives(vnode, list);
    case "hook":
      return Boolean(vnode.componentOptions || vnode.builder);
    default:
      return key === "model";
  }
}
function addVNode(vnode, list, watch2) {
  if (vnode.elm || vnode.isStatic || vnode.asyncMeta) return false;
  var context = vnode.context && (vnode.context._original || vnode.context);
  list.push(
    vnode.tag,
    vnode.text,
    vnode.isComment,
    vnode.key,
    vnode.ns,
    context,
    vnode.fnContext,
    vnode.fnScopeId
  );
  for (var key in vnode.data) if (!addData(vnode, key, list)) return false;
  list.push(END);
  var options = vnode.componentOptions;
  if (options) return watch2(vnode) && addListeners(options.listeners, list) && addInputs(options, list, watch2);
  if (!vnode.builder || vnode.isBuilt) return addContent(vnode.children, list, watch2);
  list.push(vnode.owner, vnode.plan, vnode.values.length);
  for (var i = 0; i < vnode.values.length; i++) list.push(vnode.values[i]);
  return vnode.plan % 2 === 0;
}
function addContent(content, list, watch2) {
  if (!Array.isArray(content))
    return isObject(content) ? addVNode(content, list, watch2) : list.push(content) > 0 && isPrimitive(content);
  list.push(content.length);
  for (var i = 0; i < content.length; i++) if (!addContent(content[i], list, watch2)) return false;
  return true;
}
function addInputs(options, list, watch2) {
  return addPrimitives(options.propsData, list) && addContent(options.children, list, watch2);
}
var PATCHED_ANYWAY = { on: true, nativeOn: true, directives: true, transition: true, domProps: true };
function describe(vnode, watch2) {
  var options = vnode.componentOptions;
  var list = [vnode.context, vnode.ns];
  for (var name in options.listeners) list.push(name, !options.listeners[name]);
  list.push(END);
  for (var key in vnode.data) if (!(key in PATCHED_ANYWAY) && !addData(vnode, key, list)) return void 0;
  list.push(END);
  return addInputs(options, list, watch2) ? list : void 0;
}

// components.mjs
function sharedBy(vm) {
  return vm.$root._memoShared || (vm.$root._memoShared = { forces: 0, receiver: void 0, skipped: [] });
}
function watchForce(vm) {
  if (vm._memoSeesForce) return;
  var force = vm.$forceUpdate;
  var shared = sharedBy(vm);
  vm._memoSeesForce = true;
  vm.$forceUpdate = function() {
    if (shared.receiver === vm) return force.call(vm);
    shared.forces++;
    force.call(vm);
    vm.$nextTick(function() {
      shared.forces--;
    });
  };
}
function unsettle(vm) {
  if (!vm) return false;
  var watched = vm._memoWatched;
  var isLate = unsettle(vm.$options.parent);
  if (!watched) return isLate;
  watched.isUnsettled = true;
  watched.isLate = watched.isLate || isLate;
  if (!watched.catchUp) return isLate;
  watched.catchUp();
  return true;
}
function watchRenders(vm) {
  if (vm._memoWatched) return vm._memoWatched;
  var shared = sharedBy(vm);
  var update = vm._watcher.update;
  watchForce(vm);
  vm._watcher.update = function() {
    if (shared.receiver !== vm) unsettle(vm);
    update.call(this);
  };
  return vm._memoWatched = {
    shared: shared,
    inputs: void 0,
    options: void 0,
    isUnsettled: false,
    isLate: false,
    catchUp: void 0
  };
}
function handOver(vm, hook, first, second) {
  var shared = sharedBy(vm);
  var outer = shared.receiver;
  shared.receiver = vm;
  try {
    hook(first, second);
  } finally {
    shared.receiver = outer;
  }
}
function handOverLate(vuePrepatch, old, vnode) {
  var props = vnode.componentOptions.propsData;
  vnode.componentOptions.propsData = void 0;
  handOver(old.componentInstance, vuePrepatch, old, vnode);
  vnode.componentOptions.propsData = props;
}
function remember(vnode, inputs) {
  var vm = vnode.componentInstance;
  if (!vm._watcher) return;
  var watched = watchRenders(vm);
  watched.inputs = inputs;
  watched.options = vnode.componentOptions;
  watched.isUnsettled = watched.isLate = false;
  watched.catchUp = void 0;
}
function isSameList(one, other) {
  if (!one || !other || one.length !== other.length) return false;
  for (var i = 0; i < one.length; i++) if (!isSame(one[i], other[i])) return false;
  return true;
}
function keepForThisFlush(vnode, vuePrepatch) {
  var vm = vnode.componentInstance;
  var options = vnode.componentOptions;
  var children = options.children;
  var watched = vm._memoWatched;
  watched.catchUp = function() {
    watched.catchUp = void 0;
    options.children = children;
    handOverLate(vuePrepatch, vnode, vnode);
  };
  var skipped = watched.shared.skipped;
  if (skipped.push(watched) > 1) return;
  vm.$nextTick(function() {
    while (skipped.length) skipped.pop().catchUp = void 0;
  });
}
function skip(old, vnode, vuePrepatch) {
  var vm = vnode.componentInstance = old.componentInstance;
  var options = vm._memoWatched.options = vnode.componentOptions;
  var invokers = vm.$options._parentListeners;
  vm.$vnode = vm.$options._parentVnode = vnode;
  if (vm._vnode) vm._vnode.parent = vnode;
  for (var name in options.listeners) {
    if (invokers[name] && invokers[name] !== options.listeners[name])
      invokers[name].fns = options.listeners[name];
  }
  if (options.listeners) options.listeners = invokers;
  if (!options.children) return;
  keepForThisFlush(vnode, vuePrepatch);
  options.children = old.componentOptions.children;
}
function hooksAround(vueInit, vuePrepatch) {
  var init = function(vnode, isHydrating) {
    var inputs = describe(vnode, watch);
    if (vnode.componentInstance) handOver(vnode.componentInstance, vueInit, vnode, isHydrating);
    else vueInit(vnode, isHydrating);
    remember(vnode, inputs);
  };
  var prepatch2 = function(old, vnode) {
    var inputs = describe(vnode, watch);
    var last = old.componentInstance._memoWatched;
    if (!last || last.options !== old.componentOptions || !isSameList(inputs, last.inputs))
      handOver(old.componentInstance, vuePrepatch, old, vnode);
    else if (last.isLate) handOverLate(vuePrepatch, old, vnode);
    else if (last.isUnsettled || last.shared.forces) handOver(old.componentInstance, vuePrepatch, old, vnode);
    else return skip(old, vnode, vuePrepatch);
    remember(vnode, inputs);
  };
  init._merged = prepatch2._merged = prepatch2._memoizes = true;
  return { vuePrepatch: vuePrepatch, init: init, prepatch: prepatch2 };
}
var hooks;
function watch(vnode) {
  var own = vnode.data.hook;
  if (own.update || own.postpatch) return false;
  if (own.prepatch._memoizes) return true;
  if (own.init._merged || own.prepatch._merged) return false;
  if (!hooks || hooks.vuePrepatch !== own.prepatch) hooks = hooksAround(own.init, own.prepatch);
  own.init = hooks.init;
  own.prepatch = hooks.prepatch;
  return true;
}

// index.mjs
var defined;
function blockClassFor(vm) {
  if (!defined || defined.createEmpty !== vm._e) defined = { createEmpty: vm._e, Block: defineBlock(vm._e()) };
  return defined.Block;
}
function Owner(vm, render) {
  this.vm = vm;
  this.render = render;
  this.Block = blockClassFor(vm);
  this.written = [];
  this.values = this.written;
  this.position = 0;
  this.texts = this.written;
  watchForce(vm);
}
Owner.prototype.childrenFrom = function(builder, values) {
  this.values = values;
  this.position = 0;
  return builder.call(this.vm).children;
};
Owner.prototype.c = function(tag, data, children, normalization) {
  var vnode = this.vm._c(tag, data, children, normalization);
  if (vnode.componentOptions) watch(vnode);
  return vnode;
};
Owner.prototype.h = function(subject) {
  var signature = [this];
  for (var i = 1; i < arguments.length; i++) signature.push(arguments[i]);
  (subject.callback || subject)._memoSignature = signature;
  return subject;
};
Owner.prototype.o = function() {
  var outer = this.written;
  this.written = [];
  return outer;
};
Owner.prototype.w = function() {
  for (var i = 0; i < arguments.length; i++) this.written.push(arguments[i]);
  return arguments[i - 1];
};
Owner.prototype.k = classOf;
Owner.prototype.s = styleOf;
Owner.prototype.b = function(tag, data, plan, builder, outer) {
  var vm = this.vm;
  var values = this.written;
  this.written = outer;
  if (vm.$el && !vm._vnode || vm.$vnode && vm.$vnode.ns || data && isObject(data.key)) {
    this.texts = [];
    return vm._c(tag, data || {}, this.childrenFrom(builder, values));
  }
  if (data && data.class) data.class = classOf(data.class);
  if (data && data.style) data.style = styleOf(data.style);
  return new this.Block(this, tag, data || {}, plan, builder, values);
};
Owner.prototype.r = function() {
  return this.values[this.position++];
};
Owner.prototype.t = function() {
  var at = this.position++;
  return this.texts[at] = this.vm._v(this.values[at]);
};
Owner.prototype.l = function(pass) {
  var list = [];
  while (this.r())
    list.push(pass.apply(void 0, this.values.slice(this.position, this.position += pass.length)));
  list._isVList = true;
  return list;
};
function memoized(render) {
  render.memo = function(vm) {
    var owner = vm._memoOwner;
    return owner && owner.render === render ? owner : vm._memoOwner = new Owner(vm, render);
  };
  return render;
}
export {
  memoized
};
