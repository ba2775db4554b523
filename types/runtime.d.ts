/**
 * Gives a runtime-only Vue 2 what the full build has: `Vue.compile`, and a `$mount` that compiles templates.
 * The module is also a plugin for `Vue.use`.
 */
export function install(Vue: abstract new (...args: any[]) => { $mount: Function }): void
