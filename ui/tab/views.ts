import type { Component } from 'vue'
import type { Localized } from '../../src/domain/language.ts'
import MemoryView from '../memory/MemoryView.vue'
import SettingsView from '../settings/SettingsView.vue'
import StatsView from '../stats/StatsView.vue'
import ChangesView from '../summary/ChangesView.vue'
import TimelineView from '../timeline/TimelineView.vue'
import DiagnosticsView from './DiagnosticsView.vue'

function view(
  id: string,
  label: Localized,
  component: Component,
): { id: string; label: Localized; component: Component } {
  return { id, label, component }
}

export const VIEWS = [
  view('changes', { en: 'Changes', zh: '改动' }, ChangesView),
  view('timeline', { en: 'Timeline', zh: '时间线' }, TimelineView),
  view('memory', { en: 'Memory', zh: '记忆' }, MemoryView),
  view('stats', { en: 'Statistics', zh: '统计' }, StatsView),
  view('settings', { en: 'Settings', zh: '设置' }, SettingsView),
  view('diagnostics', { en: 'Diagnostics', zh: '诊断' }, DiagnosticsView),
]
