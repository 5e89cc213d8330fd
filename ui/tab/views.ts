import type { Component } from 'vue'
import type { Localized } from '../../src/domain/language.ts'
import ChangesView from '../checkpoints/ChangesView.vue'
import InspectorView from '../inspector/InspectorView.vue'
import MemoryView from '../memory/MemoryView.vue'
import SettingsView from '../settings/SettingsView.vue'
import StatsView from '../stats/StatsView.vue'
import TimelineView from '../timeline/TimelineView.vue'
import TuningView from '../tuning/TuningView.vue'

function view(
  id: string,
  label: Localized,
  component: Component,
): { id: string; label: Localized; component: Component } {
  return { id, label, component }
}

export const VIEWS = [
  view('timeline', { en: 'Timeline', zh: '时间线' }, TimelineView),
  view('changes', { en: 'Changes', zh: '改动' }, ChangesView),
  view('memory', { en: 'Memory', zh: '记忆' }, MemoryView),
  view('stats', { en: 'Statistics', zh: '统计' }, StatsView),
  view('inspector', { en: 'Inspector', zh: '状态机' }, InspectorView),
  view('tuning', { en: 'Tuning', zh: '调优' }, TuningView),
  view('settings', { en: 'Settings', zh: '设置' }, SettingsView),
]
