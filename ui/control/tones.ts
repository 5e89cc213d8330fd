import type { Settings } from '../../src/domain/settings/schema.ts'
import type { Tone } from '../kit/tone.ts'

export const MODE_TONES: Record<Settings['mode'], Tone> = { on: 'green', watch: 'blue', paused: 'neutral' }
