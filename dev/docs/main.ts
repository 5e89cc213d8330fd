import { writeFileSync } from 'node:fs'
import { generatedPages } from './pages.ts'

for (const { path, text } of generatedPages()) writeFileSync(path, text)
