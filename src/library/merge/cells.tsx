import type { JSX } from 'preact';
import { t } from '../../ui/i18n.ts';
import { Text } from '../../ui/text.tsx';
import { type Cell, PRESENT } from './sheet.ts';

const LONGEST_CELL = 120;

const Sign = ({ sign, meaning }: { sign: string; meaning: string }): JSX.Element => (
  <span class="muted" role="img" aria-label={meaning} title={meaning}>
    {sign}
  </span>
);

export function cellContent(cell: Cell | undefined): JSX.Element {
  if (!cell) return <Sign sign="–" meaning={t('absent')} />;
  if (cell.text === PRESENT) return <Sign sign={PRESENT} meaning={t('presentWithoutFigure')} />;
  const text = <Text most={LONGEST_CELL}>{cell.text}</Text>;
  if (cell.isLowest) {
    return (
      <strong class="lowest">
        <Sign sign="▼" meaning={t('lowestPrice')} /> {text}
      </strong>
    );
  }
  if (cell.share === undefined) return text;
  return (
    <span class="points" style={{ '--share': cell.share }}>
      {text}
    </span>
  );
}
