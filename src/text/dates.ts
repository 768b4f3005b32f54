import { fold } from './fold.ts';
import { LANGUAGES } from './languages/index.ts';

// "12 March 2020", "12 de março de 2020" and "Mar. 12, 2020". In figures alone, the day cannot be told from the month.
const DATE = /^(?:(\d{1,2})\.? (?:\p{L}{2} )?)?(\p{L}{3,10})\.?,? (?:(\d{1,2}),? )?(?:\p{L}{2} )?(\d{4})\b/u;

let months: Map<string, number> | undefined;

function monthNames(): Map<string, number> {
  const formats = LANGUAGES.flatMap(({ code }) =>
    (['long', 'short'] as const).map((month) => new Intl.DateTimeFormat(code, { month })),
  );
  const names = new Map<string, number>();
  for (let month = 0; month < 12; month++) {
    for (const { format } of formats) names.set(fold(format(new Date(2000, month))).replace('.', ''), month);
  }
  return names;
}

/** The date that a cell opens with, if its month is in words, in milliseconds since 1970. */
export function readDate(text: string): number | undefined {
  const [, dayBefore, name, dayAfter, year] = DATE.exec(text.slice(0, 40).replace(/\s+/g, ' ')) ?? [];
  if (!name) return undefined;
  months ??= monthNames();
  const month = months.get(fold(name));
  return month === undefined ? undefined : Date.UTC(Number(year), month, Number(dayBefore ?? dayAfter ?? 1));
}
