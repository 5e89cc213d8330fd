import type { Classification, ClassifyRequest } from '../domain/risk.ts'
import { classify } from './classifier/index.ts'

export default function classifyBatch(requests: ClassifyRequest[]): Classification[] {
  return requests.map((request) => classify(request))
}
