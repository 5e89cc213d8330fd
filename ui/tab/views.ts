import type { Component } from 'vue'
import type { Localized } from '../../src/domain/language.ts'

interface View {
  id: string
  label: Localized
  component: Component
}

export const VIEWS: View[] = []
