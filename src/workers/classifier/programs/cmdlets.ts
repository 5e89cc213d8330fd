import type { Programs } from '../command.ts'
export const CMDLETS: Programs = {}
