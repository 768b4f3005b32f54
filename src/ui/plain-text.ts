// Embeddings, overrides and isolates: they can make text read as something it is not, and spill into what follows.
const DIRECTION_CONTROL = /[\u202a-\u202e\u2066-\u2069]/g;
const LONGEST_QUOTE = 60;

export function withoutDirectionControls(text: string): string {
  return text.replace(DIRECTION_CONTROL, '');
}

export function shorten(text: string, length: number): string {
  return text.length > length
    ? `${text
        .slice(0, length)
        .replace(/[\ud800-\udbff]$/, '')
        .trimEnd()}…`
    : text;
}

/** Text from a page or file, fit to stand inside one of our sentences. */
export function quotable(text: string, length = LONGEST_QUOTE): string {
  return shorten(withoutDirectionControls(text), length);
}
