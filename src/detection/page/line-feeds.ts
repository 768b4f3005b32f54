import { share } from '../../text/tally.ts';
import { styleOf } from './styles.ts';

const CODE_MARKUP = 'code, samp, kbd, [class*=highlight], [class*=language-], [class*=source], [class*=code]';
// Operators, calls, options, paths, snake case, a prompt or a comment.
const CODE_SIGN = /[{}<>=\\`]|;$|\w[([_]\S|\w\.[a-z]+\b|(?:^|\s)(?:--?|\.?\/)[a-z]|^\s*(?:[$%#] |\/[/*])/;
// A command and its arguments, a setting, or a clause of a query.
const STATEMENT = /^\s*(?:[a-z][\w-]*:?|[A-Z]{3,}) +[a-z*"']|^[a-z][\w-]*:/;
// A list may have an address or a formula on a few of its lines.
const MOST_LINES_WITH_SIGNS = 0.2;
const MOST_STATEMENTS = 0.5;
const CHARS_SAMPLED = 2000;

/** Whether an element's text is a program, or a session at a terminal. */
export function isCode(element: Element): boolean {
  const block = element.closest('pre') ?? element;
  if (block.matches(CODE_MARKUP) || block.querySelector('code, samp') || block.closest('code')) return true;
  const lines = (block.textContent ?? '').slice(0, CHARS_SAMPLED).split('\n');
  const written = lines.map((line) => line.trimEnd()).filter(Boolean);
  const isTyped = block.localName === 'pre' || /mono/.test(styleOf(block)('font-family'));
  return (
    share(written, (line) => CODE_SIGN.test(line.replace(/https?:\S+/g, ''))) > MOST_LINES_WITH_SIGNS ||
    (isTyped && share(written, (line) => STATEMENT.test(line)) > MOST_STATEMENTS)
  );
}

/** Whether the line feeds in an element's own text part lines that a reader would take one by one. */
export function partsLines(element: Element): boolean {
  const spacing = styleOf(element)('white-space') || (element.closest('pre') ? 'pre' : '');
  return /^(?:pre|break-spaces)/.test(spacing) && !isCode(element);
}
