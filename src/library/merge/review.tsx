import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ItemLine } from '../../analysis/alignment.ts';
import { plural, t } from '../../ui/i18n.ts';
import { quotable } from '../../ui/plain-text.ts';
import { singlePress } from '../../ui/single-press.ts';
import { Text } from '../../ui/text.tsx';
import type { Question } from './questions.ts';
import type { RowActions } from './row-actions.ts';
import { type Source, wordingOf } from './source.ts';
import { useKeptFocus } from './use-kept-focus.ts';
import './review.css';

// The next ones move up as these are answered, and the result stays in sight.
const SHOWN_UNASKED = 3;
const LONGEST_WORDING = 140;

interface Props {
  questions: Question[];
  sources: readonly Source[];
  onAnswer: RowActions['answer'];
}

function Side({ line, count, sources }: { line: ItemLine; count: number; sources: readonly Source[] }): JSX.Element {
  const label = sources[line.list]?.label ?? '';
  return (
    <span>
      <Text most={LONGEST_WORDING}>{wordingOf(sources, line)}</Text>{' '}
      <small class="muted clipped">{count > 1 ? t('sourceAndOthers', { label, count: count - 1 }) : label}</small>
    </span>
  );
}

/** The doubtful joins and the near-identical names that stayed apart, each with its two answers. */
export function Review({ questions, sources, onAnswer }: Props): JSX.Element | null {
  const box = useRef<HTMLDetailsElement>(null);
  const [showsAll, setShowsAll] = useState(false);
  // An answered question goes at once, though a large merge takes a while to follow.
  const [answered, setAnswered] = useState<readonly string[]>([]);
  useEffect(() => setAnswered((keys) => keys.filter((key) => questions.some((each) => each.key === key))), [questions]);
  const [lastPlace, setLastPlace] = useState<number>();
  const left = questions.filter(({ key }) => !answered.includes(key));
  useKeptFocus(box, () => {
    const entries = [...(box.current?.querySelectorAll('li') ?? [])];
    return entries[lastPlace ?? 0] ?? entries.at(-1) ?? box.current?.querySelector('summary');
  });
  if (left.length === 0 && lastPlace === undefined) return null;

  async function answer(question: Question, place: number, same: boolean): Promise<void> {
    setLastPlace(place);
    const askAgain = (): void => setAnswered((keys) => keys.filter((key) => key !== question.key));
    if (await onAnswer(question, same, askAgain)) setAnswered((keys) => [...keys, question.key]);
  }
  function entry(question: Question, place: number): JSX.Element {
    const { key, kind, a, b, linesA, linesB } = question;
    const names = { a: quotable(a.name), b: quotable(b.name) };
    const button = (same: boolean, text: string, label: string): JSX.Element => (
      <button type="button" aria-label={label} onClick={singlePress(() => answer(question, place, same))}>
        {text}
      </button>
    );
    return (
      <li key={key} tabIndex={-1}>
        <span class={kind === 'joined' ? 'chip warm' : 'chip'}>{t(`question_${kind}`)}</span>
        <Side line={a} count={linesA.length} sources={sources} />
        <Side line={b} count={linesB.length} sources={sources} />
        <span class="answers">
          {kind === 'joined'
            ? button(true, t('confirmPair'), t('confirmItems', names))
            : button(true, t('join'), t('joinRows', names))}
          {kind === 'joined'
            ? button(false, t('split'), t('splitNames', names))
            : button(false, t('keepApart'), t('keepNamesApart', names))}
        </span>
      </li>
    );
  }
  return (
    <details ref={box} class="review" open>
      <summary>
        <strong>{left.length > 0 ? plural('toReview', left.length) : t('allReviewed')}</strong>
      </summary>
      {left.length > 0 && <ul class="card">{(showsAll ? left : left.slice(0, SHOWN_UNASKED)).map(entry)}</ul>}
      {left.length > SHOWN_UNASKED && (
        <button type="button" class="quiet" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('fewerQuestions') : t('allQuestions', { count: left.length })}
        </button>
      )}
    </details>
  );
}
