import * as v from 'valibot';
import { checkLineLimits } from './line-limits.ts';
import { type DetailedList, ORIGINS, type WebList } from './model.ts';
import { problem } from './problems.ts';

const texts = v.array(v.string());
const date = v.pipe(
  v.string(),
  v.check((text: string) => !Number.isNaN(Date.parse(text))),
);

const line = v.object({
  elements: texts,
  rank: v.optional(v.pipe(v.number(), v.finite())),
  href: v.optional(v.string()),
  image: v.optional(v.string()),
});

const snapshotFields = { title: v.string(), lines: v.array(line), columns: v.optional(texts) };
const webListFields = { ...snapshotFields, link: v.string(), pageTitle: v.string(), paragraph: v.string() };

const webList = v.object(webListFields);
const detailedList = v.object({
  ...webListFields,
  id: v.optional(v.pipe(v.string(), v.nonEmpty())),
  savedAt: v.optional(date),
  editedAt: v.optional(date),
  deletedAt: v.optional(date),
  origin: v.optional(v.picklist(ORIGINS)),
  tags: v.optional(texts),
  note: v.optional(v.string()),
  captured: v.optional(v.object(snapshotFields)),
  versions: v.optional(v.array(v.object({ ...snapshotFields, savedAt: date }))),
  corrections: v.optional(
    v.array(v.object({ line: v.string(), other: v.string(), same: v.boolean(), otherId: v.optional(v.string()) })),
  ),
});

function parseList<List extends DetailedList>(schema: v.GenericSchema<unknown, List>, input: unknown): List {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (!result.success) throw problem('notAList', { path: v.getDotPath(result.issues[0]) ?? 'list' });
  const list = result.output;
  for (const snapshot of [list, list.captured, ...(list.versions ?? [])]) checkLineLimits(snapshot?.lines ?? []);
  return list;
}

/** Checks untrusted data and returns only the fields of a `WebList`. */
export function parseWebList(input: unknown): WebList {
  return parseList(webList, input);
}

/** Checks untrusted data and returns a list with whichever details it has. */
export function parseDetailedList(input: unknown): DetailedList {
  return parseList(detailedList, input);
}
