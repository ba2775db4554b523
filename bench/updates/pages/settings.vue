<template>
  <form>
    <form-group v-for="group in groups" :key="group.id" :title="group.title">
      <form-field v-for="field in group.fields" :key="field.id" v-model="field.value" :maxlength="40">
        {{ field.label }} <button type="button" @click="field.value = ''">Clear</button>
      </form-field>
    </form-group>
  </form>
</template>

<script>
import FormField from './parts/field.vue'
import FormGroup from './parts/group.vue'

const field = (_, id) => ({ id, label: `Field ${id}`, value: '' })
const group = (_, id) => ({ id, title: `Group ${id}`, fields: Array.from({ length: 10 }, field) })

export const steps = { 'a key in one of 200 fields': (vm, n) => (vm.groups[7].fields[2].value = `Text ${n}`) }

export default { components: { FormField, FormGroup }, data: () => ({ groups: Array.from({ length: 20 }, group) }) }
</script>
