<template>
  <el-container>
    <el-main>
      <el-input v-model="note" type="textarea"></el-input>
      <el-card v-for="item in items" :key="item.id" shadow="never">
        <div slot="header">{{ item.name }} <el-tag size="mini">{{ item.amount * 3 }} in all</el-tag></div>
        <el-input-number v-model="item.amount" :min="0"></el-input-number>
        <el-radio-group v-model="item.size">
          <el-radio-button v-for="size in sizes" :key="size" :label="size"></el-radio-button>
        </el-radio-group>
        <el-switch v-model="item.isGift" active-text="Gift"></el-switch>
      </el-card>
    </el-main>
  </el-container>
</template>

<script>
const item = (_, id) => ({ id, name: `Item ${id}`, amount: 1, size: 'M', isGift: false })

export const steps = {
  'a key above 40 cards': (vm, n) => (vm.note = `Note ${n}`),
  'count up in one': vm => vm.items[5].amount++
}

export default { data: () => ({ note: '', sizes: ['S', 'M', 'L'], items: Array.from({ length: 40 }, item) }) }
</script>
