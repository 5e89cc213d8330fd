/** The longest command or script that is read, in bytes. */
export const MAX_TEXT_BYTES = 256 * 1024

/** How deep wrappers, substitutions, blocks and scripts may nest, counted together. */
export const MAX_DEPTH = 64

/** Characters read in one call. Loops, functions and variables make text count again, so this bounds the time. */
export const MAX_WORK = 8 * MAX_TEXT_BYTES

/** A larger file is identified by its size and times, so that a huge binary cannot stall a worker. */
export const MAX_HASHED_BYTES = 64 * 1024 * 1024

export const MAX_FINDINGS_PER_RULE = 20

/** No file system takes a longer path. */
export const MAX_PATH_LENGTH = 4096

/** The most paths that are listed as written by a call, or as the targets of one finding. */
export const MAX_PATHS = 2000

/** The most folder entries that are looked at to expand the wildcards of one call. */
export const MAX_WALKED_ENTRIES = 50_000

/** The most comparisons of a wildcard with those entries. A search for several names compares each entry several times. */
export const MAX_COMPARED_ENTRIES = 40 * MAX_WALKED_ENTRIES

/** The most bytes that are unpacked to list the archives of one call. */
export const MAX_UNPACKED_BYTES = 128 * 1024 * 1024

/** The most directories that are followed beside the shell's own, for the case that a `cd` has failed. */
export const MAX_OTHER_DIRECTORIES = 8

/** The most commits that are listed as checked out by a call, and the most repositories. Git is asked about each. */
export const MAX_CHECKOUTS = 20

/** The most distinct commands that are listed for a call. */
export const MAX_COMMANDS = 200

/** The most scripts whose text is handed to the reviewer, and the characters of each. */
export const MAX_SCRIPT_TEXTS = 20
export const MAX_SCRIPT_TEXT_LENGTH = 16_000

export class LimitExceeded extends Error {}

/** How many destinations one finding lists, and how long each may be. */
export const MAX_DESTINATIONS = 10
export const MAX_DESTINATION_LENGTH = 200
