import type { Localized } from '../language.ts'

/** What can be wrong with a rule, or with the file that holds it. */
export const RULE_MISTAKES = {
  atLine: { en: 'line {0}: {1}', zh: '第 {0} 行：{1}' },
  notAFile: { en: 'it is not a regular file', zh: '它不是普通文件' },
  fileTooLarge: { en: 'it has {0} bytes, and the limit is {1} bytes', zh: '文件有 {0} 字节，上限是 {1} 字节' },
  tooManyRules: { en: 'it has more than {0} rules', zh: '规则超过了 {0} 条' },
  tooManyAliases: { en: 'it has more than {0} aliases', zh: '别名超过了 {0} 个' },
  wrongFileName: { en: 'this name is not read; rename it to {0}', zh: '这个文件名不会被读取，请改名为 {0}' },
  notUtf8: { en: 'it is not saved as UTF-8', zh: '文件不是以 UTF-8 编码保存的' },
  badYaml: {
    en: 'this is not valid YAML; check the indentation, and put quotes around a rule with special characters',
    zh: '这不是有效的 YAML；请检查缩进，并给含有特殊字符的规则加上英文引号',
  },
  tabIndent: { en: 'indent with spaces, not with tabs', zh: '请用空格缩进，不要用制表符' },
  repeatedKey: { en: 'this key stands twice, and each must be unique', zh: '这个键重复了，每个键只能出现一次' },
  secondDocument: { en: 'a second document begins here; remove the ---', zh: '这里开始了第二个文档，请删除 ---' },
  badEscape: {
    en: 'a backslash has a meaning inside double quotes; use single quotes',
    zh: '双引号中的反斜杠有特殊含义，请改用单引号',
  },
  needsQuotes: { en: 'a text that begins with * needs quotes', zh: '以 * 开头的文本需要加英文引号' },
  colonAndSpace: {
    en: 'write "{0}" with a plain colon and a space after it',
    zh: '“{0}”后面要用英文冒号，再加一个空格',
  },
  unknownKey: { en: '"{0}" is not a key; the keys here are {1}', zh: '“{0}”不是有效的键，这里可用的键有 {1}' },
  needsKeys: { en: 'this must hold keys: {0}', zh: '这里应当写以下键：{0}' },
  noTarget: { en: 'deny must name a command, a path or a tool', zh: 'deny 必须指明 command、path 或 tool' },
  notText: {
    en: 'this must be text; put quotes around a rule that holds a colon or brackets',
    zh: '这里应当是文本；含有冒号或括号的规则需要加英文引号',
  },
  textTooLong: { en: 'a text here can have at most {0} characters', zh: '这里的文本最多 {0} 个字符' },
  joinedLines: {
    en: 'these lines are read as one rule; begin each rule with a dash and a space',
    zh: '这几行会被当作一条规则；每条规则都要以短横线加空格开头',
  },
  commandOrPath: {
    en: '"{0}" could be a command, a path or a tool; put command:, path: or tool: before it',
    zh: '“{0}”可能是命令、路径或工具；请在它前面写上 command:、path: 或 tool:',
  },
  emptyRule: { en: 'a rule must not be empty', zh: '规则不能为空' },
  curlyQuotes: {
    en: 'curly quotes and backticks are read as a part of the rule; leave them out',
    zh: '弯引号和反引号会被当作规则的一部分，请去掉',
  },
  extraQuotes: {
    en: 'here quotes are read as a part of the rule; leave them out',
    zh: '这里的引号会被当作规则的一部分，请去掉',
  },
  oddCharacter: {
    en: 'this rule has a full-width or invisible character; type it again in plain characters',
    zh: '这条规则中有全角或不可见字符，请用半角字符重新输入',
  },
  severalRules: { en: 'this looks like several rules; give each its own line', zh: '这像是多条规则，请每行写一条' },
  severalPaths: {
    en: 'this looks like several paths; give each its own line, or write ? for a comma or a space in a name',
    zh: '这像是多个路径；请每行写一个，名称中的逗号或空格可以用 ? 代替',
  },
  notAPath: { en: 'write the path alone, without the name of a tool around it', zh: '请只写路径，不要在外面加工具名' },
  unclosed: { en: 'a quote or a brace is not closed', zh: '有引号或花括号没有闭合' },
  tooManyAlternatives: { en: 'these braces stand for more than {0} rules', zh: '花括号展开后超过 {0} 条规则' },
  exception: { en: 'a rule cannot make an exception with !', zh: '规则不能用 ! 设置例外' },
  notOneCommand: {
    en: 'this is not the start of one command; leave out pipes, redirects, variables and placeholders',
    zh: '这不是单条命令的开头；请去掉管道、重定向、变量和占位符',
  },
  noProgram: { en: 'a command rule must begin with the name of a program', zh: '命令规则必须以程序名开头' },
  variableInPath: {
    en: 'a variable in a path is not expanded; write ~ for the home folder',
    zh: '路径中的变量不会被展开；主目录请写作 ~',
  },
  notAToolName: { en: 'this is not the name of a tool', zh: '这不是工具名称' },
} satisfies Record<string, Localized>
