/** The `Prefer` header with which a client asks to poll for a slow reply, instead of holding a connection for it. */
export const RESPOND_ASYNC = 'respond-async'

/** The body of the 202 that such a request may get, and of each `GET /reply?id=` after it. */
export interface ReplyPart {
  id: string
  /** What the route has added to its reply since the last part. */
  text: string
  done: boolean
}
