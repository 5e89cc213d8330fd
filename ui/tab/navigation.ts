import { ref } from 'vue'

/** The `id` of the view that the tab shows. */
export const currentView = ref('changes')

/** Which of its two parts the Diagnostics view shows. */
export const currentDiagnostics = ref('inspector')
