<template>
  <ul v-if="books.length">
    <li v-for="book in books" :key="book.id"><slot :book="book" /></li>
  </ul>
  <p v-else><slot name="empty" /></p>
</template>

<script>
export default {
  props: { books: { type: Array, required: true } }
}
</script>

<style scoped>
ul {
  padding: 0;
}
li {
  display: flex;
  justify-content: space-between;
  padding: 0.25rem 0;
}
</style>
