<script setup lang="ts">
import { computed } from 'vue'
import type { ProjectRulesReading } from '../../src/domain/project-rules.ts'
import { patternOf, RULES_FILE } from '../../src/domain/risk.ts'
import { useSessionId } from '../host/session.ts'
import { strings } from '../i18n.ts'
import CodeText from '../kit/CodeText.vue'
import { useListener } from '../kit/page.ts'
import RhButton from '../kit/RhButton.vue'
import RhFact from '../kit/RhFact.vue'
import RhNotice from '../kit/RhNotice.vue'
import { useResource } from '../server/resource.ts'
import SettingRow from '../settings/SettingRow.vue'
import RuleTryBox from './RuleTryBox.vue'

const sessionId = useSessionId()

const t = strings({
  title: { en: 'This project’s rules', zh: '本项目的规则' },
  help: {
    en: `From ${RULES_FILE} at the root of the workspace. Edit that file to change them.`,
    zh: `来自工作区根目录下的 ${RULES_FILE}，如需修改请编辑该文件。`,
  },
  noFile: {
    en: `There are none. A ${RULES_FILE} at the root of the workspace can ask about or forbid commands, paths and tools for everyone who works on it.`,
    zh: `暂无。在工作区根目录放一个 ${RULES_FILE}，就能为所有协作者设定需要询问或禁止的命令、路径和工具。`,
  },
  reload: { en: 'Read the file again', zh: '重新读取文件' },
  unreadable: (cause: string) => ({
    en: `The file cannot be read, so nothing passes automatically until it is mended. ${cause}`,
    zh: `文件无法读取，修正之前不会自动放行任何请求。${cause}`,
  }),
  unknownKeys: (keys: string) => ({
    en: `These keys are not known, and are ignored: ${keys}`,
    zh: `以下键无法识别，已被忽略：${keys}`,
  }),
  asks: { en: 'Always asks', zh: '总是询问' },
  denies: { en: 'Refuses', zh: '直接拒绝' },
  reviewer: { en: 'The AI asks about', zh: 'AI 额外留意' },
})

const reading = useResource<ProjectRulesReading>('/rules', () => ({ session: sessionId }), ['rows', 'health'])
// The file is edited in another window, so it is read again when the person comes back.
useListener(window, 'focus', () => void reading.reload())

const file = computed(() => reading.data)
const asked = computed(() => Object.values<string[]>({ ...file.value?.rules.ask }).flat())
</script>

<template>
  <SettingRow :label="t.title" :help="file?.exists === false ? t.noFile : t.help" :error="reading.error">
    <RhButton kind="ghost" icon="refresh" :label="t.reload" @click="reading.reload" />
    <template #below>
      <template v-if="file?.exists">
        <RhNotice v-if="file.error">{{ t.unreadable(file.error) }}</RhNotice>
        <RhNotice v-if="file.unknownKeys.length > 0" tone="yellow">{{
          t.unknownKeys(file.unknownKeys.join(', '))
        }}</RhNotice>
        <dl class="rh-facts">
          <RhFact v-if="asked.length > 0" :name="t.asks">
            <p class="rh-row rh-wrap">
              <CodeText v-for="(rule, index) in asked" :key="index" class="rh-chip" :text="rule" />
            </p>
          </RhFact>
          <RhFact v-if="file.rules.deny.length > 0" :name="t.denies">
            <p v-for="(rule, index) in file.rules.deny" :key="index">
              <CodeText class="rh-chip" :text="patternOf(rule)" /> <bdi class="rh-muted">{{ rule.reason }}</bdi>
            </p>
          </RhFact>
          <RhFact v-if="file.rules.askTheReviewerAbout" :name="t.reviewer"
            ><bdi>{{ file.rules.askTheReviewerAbout }}</bdi></RhFact
          >
        </dl>
      </template>
    </template>
  </SettingRow>
  <RuleTryBox :project-rules="file" />
</template>
