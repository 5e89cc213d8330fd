/** An element with `data-tone` gets `--rh-tone`, `--rh-tone-text` and `--rh-tone-pale`. */
export type Tone = 'neutral' | 'green' | 'teal' | 'blue' | 'yellow' | 'red' | 'violet'
