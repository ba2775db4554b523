<template>
  <main>
    <header>
      <img src="./assets/book.svg" alt="" />
      <h1>Reading list</h1>
    </header>

    <book-form @add="add" />

    <book-list :books="books">
      <template #default="{ book }">
        <label :class="{ read: book.isRead }">
          <input v-model="book.isRead" type="checkbox" />
          {{ book.title }} <small v-if="book.author">by {{ book.author }}</small>
        </label>
        <button type="button" @click="remove(book)">Remove</button>
      </template>
      <template #empty>Nothing to read yet.</template>
    </book-list>

    <footer>{{ unread }} of {{ books.length }} left</footer>
  </main>
</template>

<script>
import BookForm from './components/BookForm.vue'
import BookList from './components/BookList.vue'

export default {
  components: { BookForm, BookList },
  data: () => ({ books: [], nextId: 1 }),
  computed: {
    unread() {
      return this.books.filter(book => !book.isRead).length
    }
  },
  methods: {
    add(book) {
      this.books.push({ ...book, id: this.nextId++, isRead: false })
    },
    remove(book) {
      this.books.splice(this.books.indexOf(book), 1)
    }
  }
}
</script>

<style scoped>
main {
  max-width: 32rem;
  margin: 2rem auto;
  font-family: system-ui, sans-serif;
}
header {
  display: flex;
  gap: 0.75rem;
  align-items: center;
}
.read {
  text-decoration: line-through;
}
</style>
