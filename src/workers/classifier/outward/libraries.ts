import type { FunctionCall, Value } from '../inline/dialect.ts'
import { holdsSecrets } from '../paths/places.ts'
import { OUTWARD_RULES } from '../rules/outward.ts'
import type { Scope } from '../scope.ts'
import { mayChangeData } from '../sql/read.ts'
import { isKnown, wordsOf } from '../word.ts'
import { databasesInCode } from './databases.ts'
import { addressIn, isOtherDotenv, reportOutward } from './destinations.ts'
import { isChangingWord, OUTWARD_VERBS, wordsInName } from './verbs.ts'

// A client object is often made in one place and used in another, which a reader without types cannot follow. So a call
// is judged by its own name together with the libraries that the program's text names.

const libraries = (names: string): RegExp =>
  new RegExp(
    `(?:\\b(?:import|from|require|require_once|use)[\\s('"]+|^[ \\t]*import .*, )(?:node:)?(${wordsOf(names).join('|')})\\b`,
    'im',
  )

const SERVICE_LIBRARY =
  libraries(`smtplib aiosmtplib yagmail nodemailer resend postmark @?sendgrid @?mailchimp mailgun net.smtp phpmailer
  boto3 aioboto3 @?aws google.cloud @google-cloud googleapis googleapiclient gspread @?azure oss2 ali-oss @?alicloud alibabacloud\\w*
  aliyun\\w* qcloud\\w* tencentcloud\\w* cos-nodejs qiniu minio cloudinary firebase\\w* @?supabase @vercel @?cloudflare kubernetes
  @kubernetes stripe paypal\\w* braintree alipay\\w* wechat\\w* miniprogram-ci twilio @?slack\\w* discord\\w* telegram\\w* tweepy
  lark\\w* @larksuiteoapi dingtalk\\w* @?octokit github gitlab jira atlassian @linear @?notion\\w* airtable hubspot @hubspot
  simple_salesforce algolia\\w* expo-server-sdk web-push huggingface_hub wandb mlflow paramiko fabric ftplib pysftp ssh2 basic-ftp
  net.ssh kafka\\w* confluent_kafka pika amqplib elasticsearch @elastic opensearch\\w* snowflake git simple-git`)
const HTTP_LIBRARY = libraries(
  'requests httpx aiohttp urllib3 axios got ky undici superagent faraday httparty rest-client net.http guzzlehttp http.client',
)
const DATABASE_LIBRARY =
  libraries(`psycopg\\w* asyncpg pg postgres pymysql mysql\\w* mariadb pyodbc mssql oracledb sqlalchemy sqlmodel
  pymongo motor mongodb mongoose redis ioredis @prisma knex sequelize typeorm drizzle-orm kysely @neondatabase clickhouse\\w*`)

/** Every language has methods of these names on its own lists, strings and files. */
const COMMON_METHOD =
  /^(?:add|append|push|set|write|replace|close|run|start|stop|exec|resolve|clear|copy|move|remove|reset|import|save|apply|drop|rename|read\w*|(?:write|append|copy|create(?:Read|Write)|set|add|remove)(?:Text)?(?:File|Stream|Timeout|Interval|Event|Header|_?argument|_text|_bytes)\w*|createClient|create_?(?:client|engine|pool|connection|server|hash|hmac|app|require|interface))$/i
/** The standard libraries' modules, and the objects of a server that is answering a request. */
const LOCAL_RECEIVER =
  /^(?:os|sys|shutil|fs|path|re|json|JSON|Object|crypto|hashlib|console|logging|subprocess|child_process|app|router|express|res|reply)\b/
const ORM_WRITE =
  /^(?:(?:insert|update|upsert|delete|create|replace|bulk)_?(?:one|many|write)?|to_sql|save|del|h?set|[lr]push)$/i
const RUNS_SQL = /^(?:execute\w*|exec|query|raw|unsafe|sql|\$executeRaw\w*)$/
/** A function whose name is one of these by itself sends something out in any library. */
const SENDS_ALONE = /^(?:sendmail|mail|send_?mail|deliver(?:_now|_later)?|push_to_hub|curl_exec)$/i

/** Judges the calls of one program that reach a service or a database through a library. */
export class LibraryCalls {
  readonly #text: string
  readonly #scope: Scope
  readonly #service: string | undefined
  readonly #usesDatabase: boolean
  readonly #usesHttp: boolean
  #databases: string[] | undefined

  constructor(text: string, scope: Scope) {
    this.#text = text
    this.#scope = scope
    this.#service = SERVICE_LIBRARY.exec(text)?.[1]
    this.#usesHttp = HTTP_LIBRARY.test(text)
    this.#usesDatabase = DATABASE_LIBRARY.test(text)
  }

  check(call: FunctionCall): void {
    const { name, span, values, named } = call
    const dotenv = /env/i.test(name)
      ? [...values, ...named.values()].find(({ text }) => isOtherDotenv(text))
      : undefined
    if (dotenv) reportOutward(this.#scope, OUTWARD_RULES.suspected, span, [dotenv.text])
    if (LOCAL_RECEIVER.test(name)) return
    const method = name.slice(name.lastIndexOf('.') + 1)
    if (this.#usesDatabase && this.#writesRows(method, call)) {
      const databases = (this.#databases ??= databasesInCode(this.#text, this.#scope))
      if (databases.length > 0) reportOutward(this.#scope, OUTWARD_RULES.database, span, databases)
    } else if (this.#reachesService(name, method)) {
      const isSecret = ({ text }: Value): boolean =>
        !/\s/.test(text) && holdsSecrets(this.#scope.scan, this.#scope.resolve(text))
      if (/upload/i.test(method) && values.slice(0, 1).some(isSecret)) this.#scope.report(OUTWARD_RULES.secret, span)
      const addresses = [...values, ...named.values()].map(({ text }) => addressIn(text))
      reportOutward(this.#scope, OUTWARD_RULES.library, span, addresses.some(Boolean) ? addresses : [this.#service])
    }
  }

  #writesRows(method: string, { values: [query] }: FunctionCall): boolean {
    if (!RUNS_SQL.test(method)) return ORM_WRITE.test(method)
    return query !== undefined && (!isKnown(query.text.charAt(0)) || mayChangeData(query.text))
  }

  #reachesService(name: string, method: string): boolean {
    const [verb = '', ...rest] = wordsInName(method)
    if (
      SENDS_ALONE.test(method) ||
      (OUTWARD_VERBS.has(verb) &&
        rest.length > 0 &&
        !/^(?:send_?(?:keys|signal|file|json|status)|push|release|email|sms)/i.test(method))
    )
      return true
    if (!name.includes('.')) return false
    if (this.#usesHttp && /^(?:post|put|patch|delete)$/.test(method)) return true
    // On the result of another call, as in `doc().set()`, a common name is more likely the library's.
    const isCommon = COMMON_METHOD.test(method) && !/(?:\(\)|origin|git)\.(?:set|add|copy|push)$/.test(name)
    return this.#service !== undefined && !isCommon && (isChangingWord(verb) || rest[0] === 'post')
  }
}
