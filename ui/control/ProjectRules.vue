<script setup lang="ts">
import type { ProjectRulesReading } from '../../src/domain/project-rules.ts'
import { RULES_FILE } from '../../src/domain/risk.ts'
import { useSessionId } from '../host/session.ts'
import { strings } from '../i18n.ts'
import RhButton from '../kit/RhButton.vue'
import { useResource } from '../server/resource.ts'
import SettingRow from '../settings/SettingRow.vue'
import RulesFileView from './RulesFileView.vue'
import RuleTryBox from './RuleTryBox.vue'

const sessionId = useSessionId()

const t = strings({
  title: { en: 'This project’s rules', zh: '本项目的规则' },
  help: {
    en: `From ${RULES_FILE}, in the workspace or above it in its repository. Edit that file to change them.`,
    zh: `来自工作区或其所在仓库上层目录中的 ${RULES_FILE}，如需修改请编辑该文件。`,
  },
  noFile: {
    en: `There are none. A ${RULES_FILE} at the root of the workspace can ask about or forbid commands, paths and tools for everyone who works on it.`,
    zh: `暂无。在工作区根目录放一个 ${RULES_FILE}，就能为所有协作者设定需要询问或禁止的命令、路径和工具。`,
  },
  reload: { en: 'Read the file again', zh: '重新读取文件' },
})

const reading = useResource<ProjectRulesReading>('/rules', () => ({ session: sessionId }), ['health'])
</script>

<template>
  <SettingRow :label="t.title" :help="reading.data?.exists === false ? t.noFile : t.help" :error="reading.error">
    <RhButton kind="ghost" icon="refresh" :label="t.reload" @click="reading.reload" />
    <template #below><RulesFileView v-for="file in reading.data?.files" :key="file.path" :file="file" /></template>
  </SettingRow>
  <RuleTryBox :project-rules="reading.data" />
</template>
