export { repairLog as default } from './log-repair/repair.ts'
