import type { Programs } from '../command.ts'
export const WINDOWS: Programs = {}
