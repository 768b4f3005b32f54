import { fillTemplate, type ProblemDetails } from '../list/error.ts';
import type { CountKey, MessageKey } from '../locales/keys.ts';
import { nativeApi } from '../messages/native-api.ts';
import { asProblem } from '../messages/reply.ts';

/** The browser's own language, for dates and numbers: British and American readers share our English but not those. */
export const locale = (): string => nativeApi.i18n.getUILanguage();

export function t(key: MessageKey, details: ProblemDetails = {}): string {
  return fillTemplate(nativeApi.i18n.getMessage(key), details, locale());
}

/** A message with a `{count}`, in its singular or plural form. */
export function plural(key: CountKey, count: number, details: ProblemDetails = {}): string {
  return t(count === 1 ? `${key}_one` : `${key}_other`, { count, ...details });
}

/** What to tell the user about anything that was thrown. */
export function describeError(error: unknown): string {
  const { code, details, message } = asProblem(error);
  return fillTemplate(nativeApi.i18n.getMessage(`problem_${code}`), details, locale()) || message;
}
