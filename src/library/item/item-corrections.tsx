import type { JSX } from 'preact';
import type { ItemReport } from '../../collection/item-report.ts';
import type { ListedLine } from '../../collection/item-source.ts';
import { correctionKey, correctionOf, linesOf } from '../../list/corrections.ts';
import { NamedLines } from '../../similarity/corrections/named-lines.ts';
import { findByIds } from '../../storage/indexes/lookups.ts';
import { withIndexes } from '../../storage/rebuild.ts';
import type { Store } from '../../storage/store.ts';
import { correctJob, decideJob } from '../../ui/correcting.ts';
import { quotedTitleOf } from '../../ui/format.ts';
import { t } from '../../ui/i18n.ts';
import type { Job } from '../../ui/jobs.tsx';
import { hashOf } from '../../ui/routes.ts';
import { useWork } from '../../ui/use-work.ts';
import { correctionsBetween } from '../compare/corrections-between.ts';
import { CorrectionRow } from '../parts/correction-row.tsx';
import { useLibrary } from '../shell/library.ts';

/** Records that two lines' names are one item, or are not, in all lists. */
export function decideAlwaysJob(store: Store, a: ListedLine, b: ListedLine, same: boolean): Job {
  const correction = correctionOf(
    new NamedLines(a.list).describe(a.line),
    new NamedLines(b.list).describe(b.line),
    same,
  );
  return decideJob(store, { a: a.list, b: b.list, correction, always: true });
}

/** A name that stands alone has no list for the decision to be about, so that holds always. */
export function decideOnItemJob(store: Store, { source, foundBy }: ItemReport, hit: ListedLine, same: boolean): Job {
  if (foundBy === 'name') return decideAlwaysJob(store, source, hit, same);
  return correctJob(store, source.list, hit.list, { a: source.line, b: hit.line }, same);
}

/** What the user has said of an item, so that a list that was unpaired from it can be brought back. */
export function ItemCorrections({ source }: { source: ListedLine }): JSX.Element | null {
  const { store, settings } = useLibrary();
  const { value: shown = [] } = useWork(async () => {
    const { list, line } = source;
    const named = new NamedLines(list);
    // A checklist's corrections are its ticks' own bookkeeping.
    const own = list.checklist
      ? []
      : (list.corrections ?? []).filter((each) => named.findOwn(linesOf(each)[0]).includes(line));
    const others = await withIndexes(store, () =>
      findByIds(
        store,
        own.flatMap(({ otherId }) => otherId ?? []),
      ),
    );
    const between = [...others.values()].flatMap(({ list: other }) =>
      correctionsBetween(list, other, [])
        .filter(({ correction }) => correction.line === named.textAt(line))
        .map(({ correction, copies }) => ({ correction, copies, other })),
    );
    const always = settings.corrections.filter((each) =>
      linesOf(each).some((side) => named.findAll(side).includes(line)),
    );
    return [...between, ...always.map((correction) => ({ correction, copies: [{ correction }], other: undefined }))];
  }, [source, settings.corrections]);
  if (shown.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t('yourCorrections')}</h2>
      <ul class="card panel stack">
        {shown.map(({ correction, copies, other }) => (
          <CorrectionRow key={`${other?.id} ${correctionKey(correction)}`} correction={correction} copies={copies}>
            {other ? (
              <a href={hashOf({ view: 'compare', a: source.list.id ?? '', b: other.id })}>{quotedTitleOf(other)}</a>
            ) : (
              <span class="muted">{t('scope_always')}</span>
            )}
          </CorrectionRow>
        ))}
      </ul>
    </section>
  );
}
