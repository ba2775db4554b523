<template>
  <main>
    <input v-model="query" placeholder="Search">
    <p>{{ query.length }} letters</p>
    <ol>
      <li v-for="mail in mails" :key="mail.id" class="mail" :class="{ open: mail.id === open }" @click="open = mail.id">
        <span class="avatar" :style="{ color: mail.color }">{{ mail.sender[0] }}</span>
        <div class="lines">
          <b>{{ mail.sender }}</b>
          <a :title="mail.hint">{{ mail.subject }}</a>
        </div>
        <i v-if="mail.isStarred" class="star" @click.stop="mail.isStarred = false"></i>
        <time>{{ mail.minutes }} min</time>
      </li>
    </ol>
  </main>
</template>

<script>
const mail = id => ({
  id,
  sender: `Sender ${id % 40}`,
  color: ['teal', 'plum', 'navy'][id % 3],
  subject: `Subject ${id}`,
  hint: '',
  isStarred: id % 6 === 0,
  minutes: id
})

export const steps = {
  'a key above the list': (vm, n) => (vm.query = 'x'.repeat(n % 20)),
  'open a row': (vm, n) => (vm.open = n % 500),
  'a new row on top': (vm, n) => (vm.mails = [mail(500 + n), ...vm.mails.slice(0, -1)]),
  'a text of every row': vm => vm.mails.forEach(one => one.minutes++),
  'an attribute of every row': (vm, n) => vm.mails.forEach(one => (one.hint = `Hint ${n}`))
}

export default { data: () => ({ query: '', open: -1, mails: Array.from({ length: 500 }, (_, id) => mail(id)) }) }
</script>
