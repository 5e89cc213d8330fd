<script setup lang="ts">
import { type Change, withMovesOnce } from '../../src/domain/checkpoints/changes.ts'
import { gitLinesOf } from '../../src/domain/checkpoints/git-lines.ts'
import { caveatsOf } from '../../src/domain/checkpoints/texts.ts'
import { say, strings } from '../i18n.ts'
import { formatTime } from '../kit/format.ts'
import RhBadge from '../kit/RhBadge.vue'
import RhButton from '../kit/RhButton.vue'
import RhNotice from '../kit/RhNotice.vue'
import FileDiff from './FileDiff.vue'
import FileList from './FileList.vue'
import FileRow from './FileRow.vue'
import LeftOutList from './LeftOutList.vue'
import RepositoryRow from './RepositoryRow.vue'
import { showChange } from './selection.ts'
import StatusBadge from './StatusBadge.vue'
import { t } from './strings.ts'

/** What one call changed, what it left out, and when it was undone or redone. */
defineProps<{ session: string; call: Change }>()

const labels = strings({
  link: { en: 'Link', zh: '链接' },
  showAll: (count: number) => ({ en: `Show all ${count.toLocaleString('en')} files`, zh: `显示全部 ${count} 个文件` }),
})
</script>

<template>
  <RepositoryRow
    v-for="repository in call.repositories"
    :key="repository.path"
    :repository="repository"
    :lines="gitLinesOf(repository, 'done')"
  >
    <template v-if="repository.undone && !call.undone" #badges
      ><RhBadge>{{ t.undone }}</RhBadge></template
    >
  </RepositoryRow>
  <FileList v-slot="{ file }" :files="withMovesOnce(call.files)" :ignored-count="call.ignoredCount">
    <FileRow :file="file" :starts-open="call.fileCount - call.movedCount === 1">
      <template #badges>
        <StatusBadge :status="file.movedFrom ? 'moved' : file.status" />
        <RhBadge v-if="file.link">{{ labels.link }}</RhBadge>
        <RhBadge v-if="file.undone && !call.undone">{{ t.undone }}</RhBadge>
      </template>
      <p v-if="file.sameContents" class="rh-muted">{{ t.onlyMode }}</p>
      <p v-else-if="file.folder" class="rh-muted">{{ t.emptyFolder }}</p>
      <FileDiff v-else :id="call.id" :session="session" :path="file.path" />
    </FileRow>
  </FileList>
  <p v-if="call.fileCount > call.files.length">
    <RhButton @click="showChange({ sessionId: session, id: call.id }, $event.currentTarget as HTMLElement)">{{
      labels.showAll(call.fileCount)
    }}</RhButton>
  </p>
  <LeftOutList :left-out="call.leftOut" :count="call.leftOutCount" />
  <RhNotice v-for="caveat in caveatsOf(call)" :key="caveat.en" tone="yellow">{{ say(caveat) }}</RhNotice>
  <ol v-if="call.history.length > 0" class="rh-muted">
    <li v-for="(event, index) in call.history" :key="index">
      {{ event.action === 'undo' ? t.undone : t.redone }} · {{ formatTime(event.ts) }}
    </li>
  </ol>
</template>
