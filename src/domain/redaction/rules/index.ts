import type { RuleGroup } from '../rule.ts'
import { ASSIGNMENT_RULES } from './assignments.ts'
import { CLIENT_RULES, SECRET_ARGUMENT_RULES } from './commands.ts'
import { CONNECTION_PROPERTY_RULES } from './connection-properties.ts'
import { HTTP_RULES } from './http.ts'
import { LOGIN_RULES } from './logins.ts'
import { PROSE_RULES } from './prose.ts'

/** Whatever any rule finds is masked, so their order does not matter. */
export const RULE_GROUPS: RuleGroup[] = [
  ASSIGNMENT_RULES,
  SECRET_ARGUMENT_RULES,
  CLIENT_RULES,
  CONNECTION_PROPERTY_RULES,
  LOGIN_RULES,
  HTTP_RULES,
  PROSE_RULES,
]
