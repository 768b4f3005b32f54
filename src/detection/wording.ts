// What the wording of a line or heading gives away, in the commoner languages of the web.

// Not \p{L}: case-blind Unicode classes take milliseconds each to compile, on every page.
export const LETTER = '[a-zà-žа-я]';
const anyOf = (words: string): RegExp => new RegExp(`(?<!${LETTER})(?:${words})(?!${LETTER})`, 'i');

const QUANTITY =
  /^[\s•*~±≈▢☐□–-]{0,3}(?:\d{1,3}(?:[.,/⁄]\d+)?|\d?\s?[¼-¾⅐-⅞])(?:\s?[-–]\s?\d{1,3})?(?:\s(?![-–—|])|[a-z]{1,4}\b)/;
const DATE =
  /^\d\S* (?:(?:de )?\S+ (?:de )?\d{4}\b|\S+ ago|[ap]m\b|(?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)(?:r?uary|ch|il|e|y|ust|t?ember|ober)?\b)/i;

/** "200 g flour", "½ lemon", "2-3 screws"; not a date, a time, a code or a rank. */
export function isQuantity(text: string): boolean {
  return QUANTITY.test(text) && !DATE.test(text);
}

/** "Serves: 4", "Fat: 12 g". */
export function isLabelledFigure(text: string): boolean {
  return /^[^\d:.]{2,25}:\s?\d/.test(text);
}

export function isBulleted(text: string): boolean {
  return /^(?:[•·▪●◦‣✓✔→]|[*–-]\s)/.test(text);
}

export function isSentence(text: string): boolean {
  return /[.!?…。]["'”’)]?$/.test(text);
}

/** Headings that frame an article and are never among its items. */
export const FRAMING_HEADING = anyOf(
  'introduction|overview|background|history|conclusions?|summary|final (?:thoughts|words?)|verdict|bottom line|takeaways?|wrap(?:ping)?[ -]up|faqs?|frequently asked|methodology|how we|why (?:you can )?trust|related|see also|read (?:more|next)|further reading|more (?:from|on|like)|you (?:may|might)|references|sources|contents|about the author|comments?|leave a|share this|subscribe|sign up|newsletter|introdução|introducción|conclus(?:ão|ión|ione)|fazit|einleitung|leia (?:também|mais)|veja também',
);

/** Headings over lists that lead away from the page. */
export const ASIDE_HEADING = anyOf(
  "related|similar|see also|more|you (?:may|might|'ll)|also (?:like|read|viewed|bought)|recommended|recent(?:ly)?|latest|popular|trending|most read|categories|archives?|tags|follow|share|contents|in this (?:article|post|guide)|on this page|jump to|references|footnotes|external links|faqs?|frequently asked|relacionad[oa]s|também|también|mais lidas|ähnliche|auch|anche|также|похожие|関連.*|相关.*|aussi|gerelateerde?|índice|sumário|inhalt|sommaire",
);

export const COMMENTS_HEADING = anyOf(
  'comments?|responses?|repl(?:y|ies)|thoughts on|reviews|coment[aá]rios?|kommentare?|commentaires?|commenti|reacties?|комментари[ий]',
);

const STEPS =
  'instructions?|directions|method|steps|pr[eé]paration|preparaci[oó]n|preparazione|(?:modo de )?prepar(?:o|ação)|instru(?:ções|cciones)|zubereitung|anleitung|bereiding\\S*|作り方';

/** Headings over the things needed for a task. */
export const THINGS_HEADING = anyOf('ingr[eé]di[eë]nt\\S*|zutaten|składniki|ингредиенты|材料|materials|supplies');

export const STEPS_HEADING = anyOf(STEPS);

/** Whole headings that start a list of their own and never a part of the one before. */
export const OWN_LIST_HEADING = new RegExp(`^(?:${STEPS}|notes?|tips|equipment|tools|nutrition|cons)\\W*$`, 'i');

/** The whole label of an advert. */
export const ADVERT =
  /^(?:ads?|advert(?:isement)?|sponsored|anzeige|werbung|publicidade?|publicité|anúncio|реклама|広告)$/i;

/** Whole entries of a site's menu or pager. */
export const MENU_ENTRY =
  /^\W*(?:home|in[ií]cio|accueil|startseite|about(?: us)?|sobre|[ck]onta[ck]?to?(?: us)?|(?:log|sign) ?in|privacy(?: policy)?|terms|prev(?:ious)?|next|[12])\W*$/i;

/** Titles of pages that are lists. */
export const LIST_TITLE = anyOf(
  'best|top|greatest|worst|list|rank(?:ed|ing)|favou?rites?|ways|tips|ideas|things|reasons|trends|alternatives|examples|melhores|mejores|meilleure?s|beste?n?|migliori|lista|liste|dicas|лучши[ех]',
);
