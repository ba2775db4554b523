<template>
  <form @submit.prevent="submit">
    <input v-model.trim="title" name="title" placeholder="Title" aria-label="Title" />
    <input v-model.trim="author" name="author" placeholder="Author" aria-label="Author" />
    <button :disabled="!title">Add</button>
  </form>
</template>

<script setup>
import { ref } from 'vue'

const emit = defineEmits(['add'])
const title = ref('')
const author = ref('')

function submit() {
  emit('add', { title: title.value, author: author.value })
  title.value = author.value = ''
}
</script>

<style scoped>
form {
  display: flex;
  gap: 0.5rem;
}
</style>
