import { ref } from 'vue'

/** The `id` of the view that the tab shows. */
export const currentView = ref('timeline')
