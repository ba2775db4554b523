<template>
  <section>
    <h2 title="To buy&hellip;">{{ title }}</h2>
    <ul v-if="items.length">
      <li v-for="item in items" :key="item">{{ item }}</li>
    </ul>
    <p v-else>Nothing yet.</p>
    <input v-model="draft" @keyup.enter="add">
    <p class="hint">Type, then press <kbd>Enter</kbd>.</p>
  </section>
</template>

<script>
export default {
  props: { title: String },
  data: () => ({ items: [], draft: '' }),
  methods: {
    add() { this.items.push(this.draft); this.draft = '' }
  }
}
</script>

<style scoped>
h2 { margin: 0; color: seagreen; }
.hint :deep(kbd, code) { font-weight: bold; }
</style>
