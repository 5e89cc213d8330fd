import { wordsOf } from '../word.ts'

// Words that tell a command behind an unknown runner from a mere mention of one.

/** Programs that only show, look up or talk about their arguments. */
export const ONLY_MENTIONS = new Set(
  wordsOf(`cheat navi howdoi explainshell cowsay figlet toilet banner say espeak notify-send terminal-notifier zenity
    whiptail dialog wall claude codex gemini aider llm sgpt ollama code open xdg-open compgen complete pstree dpkg-query`),
)
/** Subcommands after which a program's name is a topic or a package. */
export const MENTIONING_VERBS = new Set(
  wordsOf(`add install uninstall remove update upgrade use search find help explain show info describe why which where list
    ls doc docs man ask chat check lint test allow deny block suggest completion completions init new create generate log
    note say send post echo print enable disable alias learn commit query grep match complete`),
)
/** These give what follows `--` to the project's own program or tests, whose subcommands may be called anything. */
export const RUNS_OWN_CODE =
  /^(?:cargo|go|dotnet|swift|zig|bazel|stack|cabal|gleam|dart|flutter) (?:run|r|test|bench|nextest)$/

/** Known programs whose names are everyday words, and that do no harm by themselves. */
export const HARMLESS_WORDS = new Set(
  wordsOf(`. : [ test start install watch time type help info sort diff patch fetch set read script task print copy move call
    local export source exit return wait true false file stat tree dir join comm column fmt fold paste less more alias hash
    yes console migrate init format rename command arch date http https snow hive r ex ed ace port pkg net route coverage
    bundle stack screen expect shift unset trap declare split link s cap dep mail hub tea render linear modal envoy np surge forge cast sf`),
)
/** Known programs whose names other programs use for subcommands of their own, as in `pm2 del api`. */
export const SUBCOMMAND_WORDS = new Set(
  wordsOf(`rm rmdir unlink del erase rd trash wipe kill mount umount shutdown reboot halt poweroff logoff service at pass
    su passwd mv cp ln touch mkdir truncate eval exec env zip cat ls cd adduser useradd deluser userdel sudo`),
)
