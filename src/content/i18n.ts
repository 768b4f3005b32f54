// What the content script needs of `ui/i18n.ts` and `ui/format.ts`, which bring the polyfill with them.
import { fillTemplate, type ProblemDetails } from '../list/error.ts';
import type { WebList } from '../list/model.ts';
import type { CountKey, MessageKey } from '../locales/keys.ts';
import { nativeApi } from '../messages/native-api.ts';
import { asProblem } from '../messages/reply.ts';

const say = (key: string, details: ProblemDetails): string =>
  fillTemplate(nativeApi.i18n.getMessage(key), details, nativeApi.i18n.getUILanguage());

export const t = (key: MessageKey, details: ProblemDetails = {}): string => say(key, details);

export const plural = (key: CountKey, count: number, details: ProblemDetails = {}): string =>
  say(`${key}_${count === 1 ? 'one' : 'other'}`, { count, ...details });

export function describeError(error: unknown): string {
  const { code, details, message } = asProblem(error);
  return say(`problem_${code}`, details) || message;
}

export const titleOf = ({ title, pageTitle }: WebList): string => title.trim() || pageTitle.trim() || t('untitledList');
