import type { FunctionCall, TableWipe, Value } from './dialect.ts'

// How database libraries drop or empty a whole table. A name has `()` for each call in its chain, whatever the arguments
// were, so a pattern lists only the steps that select every row. A step such as `filter()` or `where()` ends the match.

const isEmptyObject = (value: Value | undefined): boolean => value?.fields?.size === 0 && value.list?.length === 0

const hasNoArguments = ({ values, named }: FunctionCall): boolean => values.length === 0 && named.size === 0

/** `deleteMany()`, `deleteMany({})` and `destroy({ where: {} })`. */
function hasNoFilter(call: FunctionCall): boolean {
  const where = call.named.get('where')
  return where ? isEmptyObject(where) : hasNoArguments(call) || isEmptyObject(call.values[0])
}

const isNotNarrowedLater = ({ followedBy }: FunctionCall): boolean =>
  !followedBy.some((name) => /where|filter|limit|^(?:eq|in|is|match|i?like|[lg]te?)$/i.test(name))

const deletesEveryRow = (call: FunctionCall): boolean => hasNoArguments(call) && isNotNarrowedLater(call)

const isTrue = (value: Value | undefined): boolean => /^true$/i.test(value?.name ?? '')

const firstArgumentMatches =
  (pattern: RegExp) =>
  ({ values }: FunctionCall): boolean =>
    pattern.test(values[0]?.text ?? '')

export const PYTHON_WIPES: TableWipe[] = [
  // Django, MongoEngine, Tortoise and Beanie
  [
    /(?:\.objects|\._\w+_manager|(?:^|\.)[A-Z]\w*(?=\.(?:find_)?all\())(?:\.(?:all|find_all|using|order_by|select_related)\(\))*\.(?:a?delete|_raw_delete)$/,
  ],
  [/(?:^|\.)call_command$/, firstArgumentMatches(/^(?:flush|reset_db)$/)],
  [/\.delete_model$/],
  // SQLAlchemy
  [/\.query(?:\(\))?\.delete$/, ({ values }) => values.length === 0 || values[0]?.text === 'fetch'],
  [/\.(?:execute|exec)$/, ({ values }) => /(?:^|\.)delete\(\)$/.test(values[0]?.name ?? '')],
  [/(?:__table__|\.tables\.\w+|(?:^|\.)Table\(\))\.drop$/],
  // Peewee, Pony, Alembic, PyMongo and Redis
  [/(?:^|\.)[A-Z]\w*\.delete\(\)\.execute$/],
  [/\.(?:drop_(?:all|all_tables|tables?|database|collection)|truncate_table|flushall|flushdb)$|^drop_database$/],
  [/(?:^|\.)[A-Z]\w*\.delete_all$/, hasNoArguments],
  [
    /\.drop$/,
    (call) => hasNoArguments(call) || call.named.has('bind') || /engine(?:\(\))?$/.test(call.values[0]?.name ?? ''),
  ],
  [/\.delete_many$/, hasNoFilter],
]

export const JAVASCRIPT_WIPES: TableWipe[] = [
  [
    /\.(?:drop(?:Database|Collection|Schema|Table|TableIfExists|AllTables|AllSchemas)|clearDatabase|flush[aA]ll|flush[dD]b)$/,
  ],
  // Prisma, Mongoose and the MongoDB shell
  [/\.deleteMany$|^db\..+\.remove$/, hasNoFilter],
  [/(?:^|\.)[A-Z]\w*\.remove$/, ({ values }) => isEmptyObject(values[0])],
  [/\.drop$/, (call) => hasNoArguments(call) || call.values[0]?.fields !== undefined],
  // Sequelize
  [/\.destroy$/, ({ named }) => isTrue(named.get('truncate')) || isEmptyObject(named.get('where'))],
  [/\.bulkDelete$/, ({ values: [, filter] }) => !filter || filter.name === 'null' || isEmptyObject(filter)],
  [/(?:[sS]equelize(?:\(\))?|db|models|conn\w*|\b[A-Z]\w*)\.sync$/, ({ named }) => isTrue(named.get('force'))],
  [
    /(?<!^fs|promises|[hH]andle|file|fh|fd|<opened>)\.truncate$/,
    (call) => hasNoArguments(call) || call.values[0]?.fields !== undefined,
  ],
  // Knex, Objection, Lucid and Kysely
  [
    /(?:(?:^|\.)(?:knex|db|trx|database|table|from|query)\(\)|^require\(\)\(\)|^knex\(\)\(\))\.(?:del|delete)$/i,
    deletesEveryRow,
  ],
  [/\.deleteFrom$/, isNotNarrowedLater],
  // Drizzle
  [/(?:^|\.)(?:db|tx|drizzle\(\))\.delete$/, (call) => call.values[0]?.name !== undefined && isNotNarrowedLater(call)],
  // TypeORM and MikroORM
  [/(?:repo|repository(?:\(\))?|manager)\.(?:clear|deleteAll)$/i],
  [/(?:repo|repository(?:\(\))?)\.delete$/i, ({ values }) => isEmptyObject(values[0])],
  [/\.createQueryBuilder\(\)\.delete$/, isNotNarrowedLater],
  [/\.synchronize$/, ({ values }) => isTrue(values[0])],
  [/\.nativeDelete$/, ({ values }) => isEmptyObject(values.at(-1))],
]

export const RUBY_WIPES: TableWipe[] = [
  // Active Record and Mongoid
  [
    /^(?:\w+|(?:[A-Z]\w*\.)*[A-Z]\w*)(?:\.(?:all|unscoped|in_batches|with_deleted)(?:\(\))?)*\.(?:delete_all|destroy_all)$/,
  ],
  [
    /^(?:[A-Z]\w*\.)+(?:(?:all|descendants|subclasses)\.(?:each|map)|(?:all\.)?find_each)$/,
    // The reader takes `&:destroy` for a key and its value.
    ({ named }) => /^(?:destroy|delete)(?:_all)?$/.test(named.get('&')?.name ?? ''),
  ],
  [/(?:connection|conn|Migration)\.truncate$|(?:^|\.)(?:truncate_tables|drop_table|drop_database|recreate_database)$/],
  [/^DatabaseCleaner\.clean(?:_with)?$|^Mongoid\.(?:purge|truncate)$|\.collection\.drop$|\.(?:flushall|flushdb)$/],
  [
    /DatabaseTasks\.(?:drop|purge|truncate)\w*$|^Rake\.Task\.db:(?:drop|reset|purge|schema:load|truncate_all)\S*\.(?:invoke|execute)$/,
  ],
  // Sequel
  [/^DB\.\w+\.(?:delete|truncate)$|\.dataset\.(?:delete|destroy|truncate)$/],
]

export const PHP_WIPES: TableWipe[] = [
  // Laravel
  [/\.truncate$|(?:^|\.)Schema\.(?:connection\(\)\.)?drop(?:IfExists|AllTables|DatabaseIfExists)?$/],
  [
    /(?:^|\.)[A-Z]\w*(?:\.(?:connection|table|query|all|withTrashed|withoutGlobalScopes)\(\))+(?:\.each)?\.(?:delete|forceDelete)$/,
    hasNoArguments,
  ],
  [/(?:^|\.)Artisan\.call$/, firstArgumentMatches(/^(?:migrate:(?:fresh|reset|refresh)|db:wipe)/)],
  // Doctrine
  [/\.drop(?:Database|Schema|Table)$/],
]

export const ELIXIR_WIPES: TableWipe[] = [
  // Ecto is given a schema to empty it, and a query to delete some rows.
  [
    /(?:^|\.)Repo\.delete_all$/,
    ({ values: [first] }) => first !== undefined && /^[A-Z][\w.]*$/.test(first.name ?? 'Table'),
  ],
]
