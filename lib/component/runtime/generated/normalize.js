// Written by scripts/generate. Do not edit.
// @ts-nocheck
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.normalize = normalize;
exports.claim = claim;
exports.beforeEachUse = beforeEachUse;
exports.inShadowRoot = inShadowRoot;
exports.onServer = onServer;
exports.globalNamed = globalNamed;
exports.merge = merge;
function normalize(script, render, staticRenderFns, scopeId, isFunctional) {
    var options = typeof script === 'function' ? script.options : script;
    if (render) {
        options.render = render;
        options.staticRenderFns = staticRenderFns;
        options._compiled = true;
    }
    if (isFunctional)
        options.functional = true;
    if (scopeId)
        options._scopeId = 'data-v-' + scopeId;
    return { exports: script, options: options };
}
function copyOf(options) {
    var copy = {};
    for (var name in options)
        if (name !== '_Ctor')
            copy[name] = options[name];
    return copy;
}
function copierOf(script) {
    if (typeof script !== 'function')
        return copyOf.bind(null, copyOf(script));
    var given = copyOf(script.extendOptions);
    var options = copyOf(script.options);
    var sealed = script.sealedOptions;
    return function () {
        var copy = script.super.extend(copyOf(given));
        for (var name in options)
            if (options[name] !== sealed[name])
                copy.options[name] = options[name];
        copy.prototype = Object.create(script.prototype);
        copy.prototype.constructor = copy;
        Object.getOwnPropertyNames(script).forEach(function (name) {
            if (name !== '_sfcUsers' && !Object.getOwnPropertyDescriptor(copy, name))
                Object.defineProperty(copy, name, Object(Object.getOwnPropertyDescriptor(script, name)));
        });
        return copy;
    };
}
function claim(script, id, tip) {
    var isComponent = typeof script === 'function' ? script.super : script;
    if (!isComponent || !Object.isExtensible(script))
        return script;
    if (!Object.getOwnPropertyDescriptor(script, '_sfcUsers')) {
        var value = { byId: Object.create(null), copy: copierOf(script) };
        value.byId[id] = script;
        Object.defineProperty(script, '_sfcUsers', { value: value });
    }
    var users = script._sfcUsers;
    if (!users.byId[id]) {
        users.byId[id] = users.copy();
        if (tip)
            console.warn(tip);
    }
    return users.byId[id];
}
function beforeEachUse(component, hook) {
    var options = component.options;
    var render = options.render;
    component.hook = hook;
    if (options.functional) {
        options._injectStyles = hook;
        options.render = function (h, context) {
            hook.call(context);
            return render(h, context);
        };
    }
    else
        options.beforeCreate = [].concat(options.beforeCreate || [], (hook));
    return component;
}
function inShadowRoot(component, injectStyles) {
    return beforeEachUse(component, function () {
        var instance = component.options.functional ? this.parent : this;
        injectStyles.call(this, instance.$root.$options.shadowRoot);
    });
}
function ssrContextOf(user) {
    var vnode = user.$vnode || (user.parent && user.parent.$vnode);
    if (vnode && vnode.ssrContext)
        return vnode.ssrContext;
    return typeof __VUE_SSR_CONTEXT__ === 'undefined' ? undefined : __VUE_SSR_CONTEXT__;
}
function onServer(component, injectStyles, moduleId) {
    component.options._ssrRegister = function (given) {
        var context = given || ssrContextOf(this);
        if (injectStyles)
            injectStyles.call(this, context);
        if (context && context._registeredComponents)
            context._registeredComponents.add(moduleId);
    };
    return beforeEachUse(component, component.options._ssrRegister);
}
function globalNamed(name) {
    var scope = typeof globalThis === 'object' ? globalThis : typeof window === 'object' ? window : global;
    return scope[name];
}
function merge(classes, more) {
    var all = classes || {};
    for (var name in more)
        all[name] = more[name];
    return all;
}
