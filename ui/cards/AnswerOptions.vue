<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { MAX_NOTE_CHARS } from '../../src/domain/approval.ts'
import { GRANT_REACH, type Offer, offerLabel } from '../../src/domain/grants.ts'
import type { ApprovalActionReply, PendingApproval } from '../../src/domain/wire.ts'
import GrantText from '../grants/GrantText.vue'
import { answerOf, type Decision } from '../host/approval.ts'
import { say, sentences } from '../i18n.ts'
import RhButton from '../kit/RhButton.vue'
import { post } from '../server/api.ts'
import { coalesce, useAction } from '../server/resource.ts'
import { t } from './strings.ts'

/** The offers of a grant and the note. They answer the request where the host permits it, and else only prepare it. */
const { approval } = defineProps<{ approval: PendingApproval }>()

/** Safari ends a composition before it reports the key that did so, and marks that key only by this code. */
const IME_KEY_CODE = 229

const answer = computed(() => answerOf(approval))
const choosing = useAction()
const noting = useAction()

async function tellServer(route: string, body: object): Promise<void> {
  const { ok } = await post<ApprovalActionReply>(route, { approval: approval.id, ...body })
  if (!ok) throw new Error(t.notWaiting)
}

const choose = (offer: string | null): Promise<void> => tellServer('/grants', { offer })

/** An offer that was ticked in another window is shown as a tick here too, since any Allow would now save it. */
const showsButtons = computed(() => answer.value !== undefined && (approval.chosenOffer === undefined || choosing.busy))

function reachOf({ id, kind }: Offer): string {
  const isTicked = !showsButtons.value && approval.chosenOffer === id
  return sentences(say(GRANT_REACH[kind]), isTicked ? t.thenAllow : undefined)
}

/** Call this before telling the server, whose reply then proves that the host's question was this card's own. */
function takeAnswer(): (outcome: Decision) => Promise<void> {
  if (!answer.value) throw new Error(t.notWaiting)
  return answer.value
}

async function allowAlways({ id }: Offer): Promise<void> {
  const giveAnswer = takeAnswer()
  await choose(id)
  try {
    await giveAnswer('allowed-once')
  } catch (error) {
    // Otherwise a later "Allow once" would save the grant.
    await choose(null)
    throw error
  }
}

/** The box shows what the server has, so it is ticked by the server's reply and not by the click. */
function toggle({ id }: Offer): Promise<void> {
  return choosing.run(() => choose(approval.chosenOffer === id ? null : id))
}

const note = ref(approval.note ?? '')
const isTyping = ref(false)
watch(
  () => approval.note,
  (written = '') => {
    if (!isTyping.value && !noting.busy) note.value = written
  },
)

// The note is sent as it is typed, because the host's own Reject gives no chance to send it first.
const sendNote = coalesce(() => noting.run(() => tellServer('/note', { text: note.value })))

async function rejectWithNote(): Promise<void> {
  const giveAnswer = takeAnswer()
  await sendNote()
  if (!noting.error) await giveAnswer('rejected')
}

const canReject = computed(() => answer.value !== undefined && note.value.trim() !== '' && !choosing.busy)

/** An input method takes its word with Enter too, and that must not answer. */
function onKey({
  key,
  isComposing,
  keyCode,
  repeat,
}: Pick<KeyboardEvent, 'key' | 'isComposing' | 'repeat'> & { keyCode: number }): void {
  const isTyped = isComposing || keyCode === IME_KEY_CODE
  if (key === 'Enter' && !isTyped && !repeat && canReject.value) void choosing.run(rejectWithNote)
}
</script>

<template>
  <div class="options rh-stack">
    <div v-for="offer in approval.offers" :key="offer.id">
      <RhButton
        v-if="showsButtons"
        class="offer"
        icon="check"
        :disabled="choosing.busy"
        @mousedown.prevent
        @click="choosing.run(() => allowAlways(offer))"
        ><GrantText :label="offerLabel(offer)"
      /></RhButton>
      <label v-else class="rh-row" @mousedown.prevent>
        <input type="checkbox" :checked="approval.chosenOffer === offer.id" @click.prevent="toggle(offer)" />
        <GrantText :label="offerLabel(offer)" />
      </label>
      <p class="reach rh-muted">{{ reachOf(offer) }}</p>
    </div>
    <div class="rh-row rh-wrap">
      <!-- Keys stop here, so that typing cannot trigger a shortcut of the host's panel. -->
      <input
        v-model="note"
        class="note rh-input"
        :maxlength="MAX_NOTE_CHARS"
        :aria-label="t.note"
        :placeholder="t.notePlaceholder"
        @focus="isTyping = true"
        @blur="isTyping = false"
        @input="sendNote"
        @compositionend="sendNote"
        @keydown.stop="onKey"
      />
      <RhButton v-if="answer" :disabled="!canReject" @click="choosing.run(rejectWithNote)">{{
        t.rejectWithNote
      }}</RhButton>
    </div>
    <p v-if="note.trim() !== ''" class="rh-muted">{{ sentences(t.noteGoesWithEither, answer && t.enterRejects) }}</p>
    <p v-if="choosing.error ?? noting.error" class="rh-muted rh-error" role="alert">
      {{ choosing.error ?? noting.error }}
    </p>
  </div>
</template>

<style scoped>
.options {
  flex: none;
  padding-top: 10px;
  border-top: 1px solid var(--rh-line);
  overflow-wrap: anywhere;
}
/* An offer is never cut short, because its words are its exact reach. */
.options .offer {
  max-width: 100%;
  height: auto;
  min-height: 28px;
  padding-block: 3px;
  white-space: normal;
}
label {
  cursor: pointer;
}
label input {
  margin: 0;
  accent-color: var(--rh-accent);
}
.reach {
  margin-top: 2px;
}
.note {
  flex: 1 1 180px;
  min-height: 28px;
  padding-block: 3px;
  text-overflow: ellipsis;
}
</style>
