export { classify as default } from './classifier/index.ts'
