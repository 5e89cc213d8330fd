<script setup lang="ts">
import type { ModelStats } from '../../src/domain/ledger.ts'
import { formatDuration, formatNumber } from '../kit/format.ts'
import { t } from './strings.ts'

defineProps<{ models: ModelStats[] }>()
const COLUMNS = ['model', 'calls', 'failures', 'latency', 'input', 'output', 'cacheRead'] as const
</script>

<template>
  <div class="wide">
    <table class="rh-table">
      <thead>
        <tr>
          <th v-for="column in COLUMNS" :key="column" scope="col">{{ t[column] }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="model in models" :key="model.model">
          <td>{{ model.model }}</td>
          <td>{{ formatNumber(model.calls) }}</td>
          <td>{{ formatNumber(model.failures) }}</td>
          <td>{{ formatDuration(model.averageMs) }}</td>
          <td>{{ formatNumber(model.inputTokens) }}</td>
          <td>{{ formatNumber(model.outputTokens) }}</td>
          <td>{{ formatNumber(model.cacheReadTokens) }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.wide {
  overflow-x: auto;
}
</style>
