import type { Entries } from '../../list/key-value.ts';
import type { Progress } from '../../list/progress.ts';
import type { Reply } from '../../messages/reply.ts';
import type { Tasks } from './tasks.ts';

export type ToThread =
  { kind: 'start'; task: keyof Tasks; input: unknown } | { kind: 'entries'; request: number; reply: Reply<Entries> };

export type FromThread =
  | { kind: 'get'; request: number; keys: string[] }
  | { kind: 'progress'; progress: Progress }
  | { kind: 'done'; reply: Reply };
