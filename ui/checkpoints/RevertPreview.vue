<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { withMovesOnce } from '../../src/domain/checkpoints/changes.ts'
import type { PlannedFile, RevertRefused } from '../../src/domain/checkpoints/revert.ts'
import { countsAsNoText, whyRefused } from '../../src/domain/checkpoints/texts.ts'
import { plural, say, sentences, strings } from '../i18n.ts'
import RhButton from '../kit/RhButton.vue'
import RhNotice from '../kit/RhNotice.vue'
import RhState from '../kit/RhState.vue'
import { visibleText } from '../kit/visible.ts'
import FileList from './FileList.vue'
import LeftOutList from './LeftOutList.vue'
import PackagesNotice from './PackagesNotice.vue'
import PlannedFileRow from './PlannedFileRow.vue'
import PlannedRepositoryRow from './PlannedRepositoryRow.vue'
import RevertConflicts from './RevertConflicts.vue'
import { type DoneRevert, type RevertTarget, useRevert } from './revert.ts'

/** `caveats` are what else the person should know about the calls that the target covers. */
const { target, ticks, caveats } = defineProps<{
  target: RevertTarget
  ticks: Map<string, boolean>
  caveats: string[]
}>()
const emit = defineEmits<{ done: [done: DoneRevert]; cancel: [] }>()

const t = strings({
  title: (redo: boolean) =>
    redo
      ? { en: 'What redo will change', zh: '重做将带来的改动' }
      : { en: 'What undo will change', zh: '撤销将带来的改动' },
  help: {
    en: 'Untick a file to leave it as it is, for example one that you edited while the agent worked.',
    zh: '取消勾选的文件会保持原样，比如你在智能体工作期间自己改过的文件。',
  },
  tickAll: { en: 'Tick all', zh: '全选' },
  tickNone: { en: 'Untick all', zh: '全不选' },
  locked: (name: string, others: number) => ({
    en: `${name}${others > 0 ? ` and ${plural(others, 'other file')}` : ''} cannot be changed back. That does not stop the rest.`,
    zh: `${name}${others > 0 ? ` 等 ${others + 1} 个文件` : ' '}无法改回，但不影响其他文件。`,
  }),
  leftAsItIs: { en: 'Every file was left as it is.', zh: '所有文件都保持原样。' },
  confirm: (redo: boolean, count: number, inGit: boolean) => {
    const [en, zh] = redo ? ['Redo', '重做'] : ['Undo', '撤销']
    if (!inGit) return { en: `${en} ${plural(count, 'file')}`, zh: `${zh} ${count} 个文件` }
    if (count === 0) return { en: `${en} in git`, zh: `${zh} git 改动` }
    return { en: `${en} in git and ${plural(count, 'file')}`, zh: `${zh} git 改动和 ${count} 个文件` }
  },
  confirmClean: { en: 'Undo the rest', zh: '撤销其余部分' },
  cancel: { en: 'Cancel', zh: '取消' },
})

/** In a list this short, every diff is open from the start. */
const SHORT_LIST = 3

const {
  files,
  repositories,
  parts,
  isTicked,
  isLocked,
  tick,
  selection,
  plan,
  refusal,
  preview,
  confirmation,
  refresh,
  confirm,
} = useRevert(target, ticks, (done) => emit('done', done))
const ticked = computed(() => files.value.filter(isTicked))
const locked = computed(() => files.value.filter(isLocked))
const areAllTicked = computed(() => parts.value.every((part) => isTicked(part) || isLocked(part)))
const blocked = computed(() => ticked.value.filter(({ action }) => action === 'blocked'))
const listed = computed(() => withMovesOnce(files.value))
const isChanging = ({ action }: PlannedFile): boolean => action !== 'none' && action !== 'blocked'
const changing = computed(() => withMovesOnce(plan.value?.ok ? plan.value.files : ticked.value).filter(isChanging))
/** A file of which only some hunks go is shown as the plan will leave it. */
const inPart = computed(() => {
  const isBlocked = new Set(blocked.value.map(({ path }) => path))
  return new Map(
    (plan.value?.ok ? plan.value.files : []).filter(({ path }) => isBlocked.has(path)).map((file) => [file.path, file]),
  )
})
/** The other end of a move stays with the one that has a conflict. */
const passedOver = computed(
  () => new Map(plan.value?.skipped?.filter(({ obstacle }) => obstacle).map((file) => [file.path, file])),
)
const tickedInGit = computed(() => repositories.value.filter(isTicked))
const blockedInGit = computed(() => tickedInGit.value.filter(({ action }) => action === 'blocked'))
const movesGit = computed(() => tickedInGit.value.some(({ action }) => action !== 'none'))

const explain = (reply: RevertRefused): string => visibleText(say(whyRefused(reply)))

const section = useTemplateRef<HTMLElement>('section')
onMounted(() => section.value?.focus())
</script>

<template>
  <section
    ref="section"
    class="preview rh-stack"
    tabindex="-1"
    :aria-label="t.title(target.redo)"
    @keydown.esc.stop="emit('cancel')"
  >
    <header class="rh-row">
      <h3 class="rh-grow">{{ t.title(target.redo) }}</h3>
      <RhButton v-if="listed.length > SHORT_LIST" kind="ghost" @click="tick(parts, !areAllTicked)">{{
        areAllTicked ? t.tickNone : t.tickAll
      }}</RhButton>
    </header>
    <RhState v-if="preview.error" kind="failed" :detail="preview.error" @retry="refresh" />
    <RhState v-else-if="!plan && parts.length === 0" kind="loading" />
    <p v-if="listed.length > 1" class="rh-muted">{{ t.help }}</p>
    <PlannedRepositoryRow
      v-for="repository in repositories"
      :key="repository.path"
      :repository="repository"
      :locked="isLocked(repository)"
      :model-value="isTicked(repository)"
      @update:model-value="tick([repository], $event)"
    />
    <FileList v-slot="{ file }" :files="listed">
      <PlannedFileRow
        :file="inPart.get(file.path) ?? passedOver.get(file.path) ?? file"
        :is-partial="inPart.has(file.path)"
        :locked="isLocked(file)"
        :starts-open="listed.length <= SHORT_LIST || file === blocked[0]"
        :model-value="isTicked(file)"
        @update:model-value="tick([file], $event)"
      />
    </FileList>
    <RhNotice v-if="locked[0]" tone="yellow">{{ t.locked(visibleText(locked[0].name), locked.length - 1) }}</RhNotice>
    <LeftOutList v-if="plan?.ok" :left-out="plan.leftOut" />
    <PackagesNotice v-if="plan?.ok" :manifests="plan.manifests" :redo="target.redo" />
    <RhNotice v-for="caveat in caveats" :key="caveat" tone="yellow">{{ caveat }}</RhNotice>
    <p v-if="plan?.ok && plan.approvedCalls > 0" class="rh-muted">
      {{ say(countsAsNoText(plan.approvedCalls, target.redo)) }}
    </p>

    <RhNotice v-if="refusal">{{ sentences(explain(refusal), t.leftAsItIs) }}</RhNotice>
    <RhNotice v-if="confirmation.error">{{ confirmation.error }}</RhNotice>
    <RevertConflicts
      v-if="blocked.length > 0 || blockedInGit.length > 0"
      :files="blocked"
      :repositories="blockedInGit"
      :conflicts="plan?.conflicts ?? []"
      :can-go-on="plan?.ok === true"
      :has-other-files="changing.length > 0"
      :request="{ ...target, ...selection }"
      @untick="tick($event, false)"
    />
    <RhNotice
      v-else-if="plan?.ok === false && plan.reason !== refusal?.reason"
      :tone="plan.reason === 'uncertain' ? 'neutral' : undefined"
      >{{ explain(plan) }}</RhNotice
    >
    <footer class="rh-row">
      <RhButton kind="primary" :disabled="!plan?.ok || confirmation.busy" @click="confirm">{{
        blocked.length > 0 && plan?.ok ? t.confirmClean : t.confirm(target.redo, changing.length, movesGit)
      }}</RhButton>
      <RhButton @click="emit('cancel')">{{ t.cancel }}</RhButton>
    </footer>
  </section>
</template>

<style scoped>
.preview {
  flex: none;
  padding: 10px 12px 12px;
  border: 1px solid var(--rh-accent);
  border-radius: 12px;
  outline: none;
}
h3 {
  font-size: 13px;
  font-weight: 600;
}
</style>
