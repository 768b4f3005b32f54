// File systems allow 255 bytes; this leaves room for an extension and a browser's " (2)".
const MOST_BYTES = 200;
const MOST_CHARACTERS = 80;

const WINDOWS_DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|com[\d¹²³]|lpt[\d¹²³]) *(\.|$)/i;
// Joiners are spared: Persian and emoji are spelled with them.
const INVISIBLE = /(?![\u200C\u200D])[\p{Cf}\p{Cs}\p{Noncharacter_Code_Point}]/gu;

function shortened(name: string): string {
  const encoder = new TextEncoder();
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(name)) {
    const longer = kept + segment;
    if (longer.length > MOST_CHARACTERS || encoder.encode(longer).length > MOST_BYTES) break;
    kept = longer;
  }
  return kept;
}

/** A name that is safe on any system and cannot pass for another, from a title in any script. */
export function safeFileName(title: string, extension: string): string {
  const words = title
    .replace(INVISIBLE, '')
    .replace(/[\p{Cc}\s/\\:*?"<>|]+/gu, ' ')
    .replace(/\.{2,}/g, '.')
    .replace(/^[ .~=+\-@＝＋－＠]+/, '');
  const name = shortened(words).replace(/[ .]+$/, '') || 'list';
  return `${WINDOWS_DEVICE.test(name) ? '_' : ''}${name}.${extension.replace(/^\./, '')}`;
}
