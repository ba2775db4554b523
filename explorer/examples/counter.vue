<script setup lang="ts">
import { computed, ref } from 'vue'

interface Labelled {
  label?: string
}
interface Props extends Labelled {
  step: number
}

const props = defineProps<Props>()
const count = ref(0)
const tint = computed(() => (count.value > 5 ? 'crimson' : 'seagreen'))
</script>

<template>
  <button @click="count += props.step">Count: {{ count }}</button>
</template>

<style scoped>
button { color: v-bind(tint); font-size: 1.5em; }
</style>
