import Vue from 'vue'
import * as runtime from 'vue-template-compiler/runtime'

runtime.install(Vue)
Vue.use(runtime)
