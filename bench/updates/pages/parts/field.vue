<template>
  <label class="field" :class="{ filled: text }">
    <span class="caption"><slot></slot></span>
    <input v-bind="$attrs" :value="text" @input="$emit('input', $event.target.value)">
    <small v-if="text">{{ text.length }} letters</small>
  </label>
</template>

<script>
export default {
  inheritAttrs: false,
  // Vue 3's v-model sets the second.
  props: ['value', 'modelValue'],
  computed: {
    text() {
      return this.value ?? this.modelValue
    }
  }
}
</script>
