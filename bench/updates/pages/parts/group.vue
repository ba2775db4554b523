<template>
  <fieldset>
    <legend @click="isOpen = !isOpen">{{ title }}</legend>
    <div v-show="isOpen"><slot></slot></div>
  </fieldset>
</template>

<script>
export default { props: ['title'], data: () => ({ isOpen: true }) }
</script>
