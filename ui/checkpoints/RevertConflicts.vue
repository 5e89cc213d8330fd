<script setup lang="ts">
import type { ConflictInFile } from '../../src/domain/checkpoints/conflicts.ts'
import type { PlannedRepository } from '../../src/domain/checkpoints/git.ts'
import type { PlannedFile, RevertRequest } from '../../src/domain/checkpoints/revert.ts'
import { plural, strings } from '../i18n.ts'
import RhButton from '../kit/RhButton.vue'
import RhNotice from '../kit/RhNotice.vue'
import AskAgentButton from './AskAgentButton.vue'
import ConflictList from './ConflictList.vue'
import type { Part } from './revert.ts'

/** The ticked files and repositories that are in the way, and the ways on. `hasOtherFiles` says whether any file would change. */
defineProps<{
  files: PlannedFile[]
  repositories: PlannedRepository[]
  conflicts: ConflictInFile[]
  hasOtherFiles: boolean
  /** All that is clean can be undone as it is. */
  canGoOn: boolean
  request: RevertRequest
}>()
const emit = defineEmits<{ untick: [parts: Part[]] }>()

const t = strings({
  files: (count: number) => ({
    en: `Nothing can be changed while ${plural(count, 'file')} with a conflict ${count === 1 ? 'is' : 'are'} ticked.`,
    zh: `有 ${count} 个已勾选的文件存在冲突，此时不会改动任何文件。`,
  }),
  stays: { en: 'This stays as it is. The rest can be undone.', zh: '以下部分保持不变，其余的可以撤销。' },
  inTheWay: { en: 'This is in the way:', zh: '存在以下冲突：' },
  untick: { en: 'Untick', zh: '取消勾选' },
  inGit: {
    en: 'Nothing can be changed while the conflict in git is ticked.',
    zh: '已勾选的 git 改动存在冲突，此时不会改动任何内容。',
  },
  filesAlone: (redo: boolean) => ({
    en: `${redo ? 'Redo' : 'Take back'} the files alone`,
    zh: `只${redo ? '重做' : '撤销'}文件`,
  }),
})
</script>

<template>
  <RhNotice v-if="repositories.length > 0">
    {{ t.inGit }}
    <template v-if="hasOtherFiles" #actions>
      <RhButton @click="emit('untick', repositories)">{{ t.filesAlone(request.redo ?? false) }}</RhButton>
    </template>
  </RhNotice>
  <template v-if="files.length > 0">
    <ConflictList
      v-if="canGoOn || conflicts.length > 0"
      :title="canGoOn ? t.stays : t.inTheWay"
      :conflicts="conflicts"
    />
    <RhNotice v-if="!canGoOn && hasOtherFiles && repositories.length === 0">
      {{ t.files(files.length) }}
      <template #actions
        ><RhButton @click="emit('untick', files)">{{ t.untick }}</RhButton></template
      >
    </RhNotice>
    <AskAgentButton v-if="conflicts.length > 0" :request="request" />
  </template>
</template>
