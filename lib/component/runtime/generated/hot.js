// Written by scripts/generate. Do not edit.
// @ts-nocheck
"use strict";
Object.defineProperty(exports, "__esModule", { value: true });
exports.update = update;
var generations = Object.create(null);
function add(list, item) {
    if (list.indexOf(item) < 0)
        list.push(item);
}
function addHook(options, name, hook) {
    options[name] = [].concat(options[name] || [], (hook));
}
function isHeir(instance, generation) {
    var own = [instance.constructor, instance.constructor.extendOptions];
    return instance.$vnode && generation.exported.indexOf(own[0]) < 0 && generation.exported.indexOf(own[1]) < 0;
}
function trackInstances(component, generation) {
    addHook(component.options, 'beforeCreate', function () {
        if (generation.hasEnded)
            generation.update.reload();
        if (isHeir(this, generation))
            generation.isInherited = true;
        add(generation.users, this);
        if (generation.hook && generation.hook !== component.hook)
            generation.hook.call(this);
    });
    addHook(component.options, 'beforeDestroy', function () {
        var index = generation.users.indexOf(this);
        if (index >= 0)
            generation.users.splice(index, 1);
    });
}
function trackParents(options, generation) {
    var render = options.render;
    options.render = function (h, context) {
        if (context && context.parent)
            add(generation.users, context.parent);
        return render.call(this, h, context);
    };
}
function shareTemplate(options, generation) {
    var trees = generation.staticRenderFns;
    trees.splice.apply(trees, ([0, trees.length].concat(options.staticRenderFns)));
    generation.render = options.render;
    options.staticRenderFns = trees;
    options.render = function () {
        return generation.render.apply(this, arguments);
    };
    options.render._withStripped = generation.render._withStripped;
}
function enrol(component, generation) {
    var options = component.options;
    generation.hook = component.hook;
    add(generation.exported, component.exports);
    if (options.functional)
        return trackParents(options, generation);
    if (options._compiled)
        shareTemplate(options, generation);
    trackInstances(component, generation);
}
function refresh(instance) {
    var resolveSlots = Object.getPrototypeOf(instance)._u;
    instance._u = function () {
        var slots = resolveSlots.apply(this, arguments);
        slots.$stable = false;
        return slots;
    };
    instance._staticTrees = null;
    instance.$forceUpdate();
}
function replaceConstructor(stale, latest) {
    var fresh = typeof latest === 'function' ? latest : stale.super.extend(latest);
    var name = stale.options.name;
    if (name && !fresh.options.name)
        fresh.options.name = name;
    var fields = ['cid', 'prototype', 'options', 'extendOptions', 'sealedOptions', 'superOptions', 'super'];
    fields.forEach(function (field) {
        stale[field] = fresh[field];
    });
}
function replaceOptions(stale, latest) {
    var fresh = typeof latest === 'function' ? { extends: latest } : latest;
    Object.keys(stale).forEach(function (key) {
        delete stale[key];
    });
    Object.keys(fresh).forEach(function (key) {
        stale[key] = fresh[key];
    });
}
function replaceExports(exported, latest) {
    exported.slice().forEach(function (stale) {
        var constructors = (typeof stale !== 'function' && stale._Ctor) || {};
        Object.keys(constructors).forEach(function (key) {
            add(exported, constructors[key]);
        });
        if (stale === latest)
            delete stale._Ctor;
    });
    exported.forEach(function (stale) {
        if (stale === latest)
            return;
        if (typeof stale === 'function')
            replaceConstructor(stale, latest);
        else
            replaceOptions(stale, latest);
    });
}
function releaseIfKept(instance) {
    var keeper = instance.$options.parent;
    if (!instance.$vnode || !instance.$vnode.data.keepAlive || !keeper.cache)
        return;
    instance.$vnode.data.keepAlive = false;
    keeper.keys.slice().forEach(function (key, index) {
        if (!keeper.cache[key] || keeper.cache[key].componentInstance !== instance)
            return;
        keeper.cache[key] = null;
        keeper.keys.splice(index, 1);
    });
    if (instance._directInactive)
        instance.$destroy();
}
function recreate(generation) {
    var isDone = true;
    generation.users.slice().forEach(function (user) {
        var owner = generation.isFunctional ? user : user.$vnode && user.$vnode.context;
        if (!generation.isFunctional)
            releaseIfKept(user);
        if (owner)
            refresh(owner);
        else
            isDone = false;
    });
    return isDone;
}
function update(id, component, given) {
    var last = generations[id];
    var isFunctional = Boolean(component.options.functional);
    if (last && !given.hasNewImports && !isFunctional && last.update.script === given.script) {
        last.update = given;
        enrol(component, last);
        last.users.forEach(function (instance) {
            if (component.hook)
                component.hook.call(instance);
            refresh(instance);
        });
        return;
    }
    var exported = last ? last.exported : [];
    var sameOptions = exported.indexOf(component.exports) >= 0;
    generations[id] = {
        update: given,
        isInherited: false,
        hasEnded: false,
        isFunctional: isFunctional,
        render: undefined,
        staticRenderFns: [],
        users: [],
        exported: exported
    };
    enrol(component, generations[id]);
    if (!last)
        return;
    replaceExports(exported, component.exports);
    if (last.isInherited)
        given.updateImporters();
    else
        last.hasEnded = !sameOptions;
    if (!recreate(last))
        given.reload();
}
