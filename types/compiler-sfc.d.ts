// The functions have the signatures of vue/compiler-sfc, which is what @vitejs/plugin-vue2 asks for.
export * from 'vue/compiler-sfc'
