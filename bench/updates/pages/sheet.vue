<template>
  <table>
    <tr v-for="(row, y) in rows" :key="y">
      <th>{{ y + 1 }}</th>
      <td v-for="(cell, x) in row" :class="{ low: cell.value < 10 }" @dblclick="cell.value = x">{{ cell.value }}</td>
    </tr>
  </table>
</template>

<script>
const row = (_, y) => Array.from({ length: 20 }, (_, x) => ({ value: x * y }))

export const steps = { 'edit a cell': (vm, n) => vm.rows[n % 100][n % 20].value++ }

export default { data: () => ({ rows: Array.from({ length: 100 }, row) }) }
</script>
