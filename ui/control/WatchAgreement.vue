<script setup lang="ts">
import { computed } from 'vue'
import type { LedgerStats } from '../../src/domain/ledger.ts'
import type { Decision } from '../../src/domain/row.ts'
import { WOULD_HAVE } from '../approval/words.ts'
import { plural, say, strings } from '../i18n.ts'
import { formatNumber, formatPercent } from '../kit/format.ts'
import RhSection from '../kit/RhSection.vue'
import RhTile from '../kit/RhTile.vue'

const { watch } = defineProps<{ watch: LedgerStats['watch'] }>()

const t = strings({
  title: { en: 'Watch mode', zh: '观察模式' },
  help: { en: 'What the plugin would have done, against what you did.', zh: '插件本来会怎么做，与你实际的决定对比。' },
  agreed: { en: 'Agreed', zh: '判断一致' },
  agreedOf: (share: string, count: number) => ({
    en: `${share} of the ${formatNumber(count)} it would have decided`,
    zh: `可自动决定的共 ${formatNumber(count)} 次，一致率 ${share}`,
  }),
  differed: { en: 'Differed', zh: '判断不同' },
  wrongPasses: (count: number) => ({
    en: `${plural(count, 'request')} that you rejected would have passed`,
    zh: `有 ${count} 个你拒绝的请求，插件原本会放行`,
  }),
  left: { en: 'Left to you', zh: '仍需你决定' },
  leftNote: { en: 'It would have asked anyway', zh: '正式开启后也会询问你' },
  plugin: { en: 'The plugin', zh: '插件的判断' },
  allowed: { en: 'You allowed', zh: '你允许了' },
  rejected: { en: 'You rejected', zh: '你拒绝了' },
})

const answersTo = (decision: Decision): { allowed: number; rejected: number } =>
  watch.find(({ wouldHave }) => wouldHave === decision) ?? { allowed: 0, rejected: 0 }
const agreed = computed(() => answersTo('allow').allowed + answersTo('deny').rejected)
const differed = computed(() => answersTo('allow').rejected + answersTo('deny').allowed)
</script>

<template>
  <RhSection :title="t.title" :help="t.help">
    <div class="rh-tiles">
      <RhTile :label="t.agreed" :value="formatNumber(agreed)">{{
        agreed + differed > 0 ? t.agreedOf(formatPercent(agreed / (agreed + differed)), agreed + differed) : ''
      }}</RhTile>
      <RhTile :label="t.differed" :value="formatNumber(differed)">{{
        answersTo('allow').rejected > 0 ? t.wrongPasses(answersTo('allow').rejected) : ''
      }}</RhTile>
      <RhTile :label="t.left" :value="formatNumber(answersTo('ask').allowed + answersTo('ask').rejected)">{{
        t.leftNote
      }}</RhTile>
    </div>
    <table class="rh-table">
      <thead>
        <tr>
          <th>{{ t.plugin }}</th>
          <th>{{ t.allowed }}</th>
          <th>{{ t.rejected }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ wouldHave, allowed, rejected } in watch" :key="wouldHave">
          <td>{{ say(WOULD_HAVE[wouldHave]) }}</td>
          <td :class="{ 'rh-error': wouldHave === 'deny' && allowed > 0 }">{{ formatNumber(allowed) }}</td>
          <td :class="{ 'rh-error': wouldHave === 'allow' && rejected > 0 }">{{ formatNumber(rejected) }}</td>
        </tr>
      </tbody>
    </table>
  </RhSection>
</template>
