import { itemNames } from '../../items/read-items.ts';
import { type CorrectedLine, linesOf, nameKeyOf } from '../../list/corrections.ts';
import { type Correction, type DetailedList, lineText } from '../../list/model.ts';
import { groupBy } from '../../text/tally.ts';

const NOT_A_WORD = /[^\p{L}\p{M}\p{N}+#]+/u;

const wordsOf = (text: string): string[] => nameKeyOf(text).split(NOT_A_WORD).filter(Boolean);

function holdsName(text: string, name: string): boolean {
  const sought = wordsOf(name).join(' ');
  return sought !== '' && ` ${wordsOf(text).join(' ')} `.includes(` ${sought} `);
}

const withoutNumbers = (name: string): string => wordsOf(name.replace(/\d+/g, ' ')).join(' ');

const placesByKey = (keys: readonly string[]): Map<string | undefined, number[]> =>
  groupBy(keys.keys(), (place) => keys[place]);

/** Finds a list's lines again from what a correction kept of them. Reads nothing until asked, as most lists never are. */
export class NamedLines {
  readonly list: DetailedList;
  #names?: string[];
  #folded?: string;
  #byText?: Map<string | undefined, number[]>;
  #byName?: Map<string | undefined, number[]>;
  #concerning?: { asked: readonly Correction[]; found: Correction[] };

  constructor(list: DetailedList) {
    this.list = list;
  }

  get names(): string[] {
    this.#names ??= itemNames(this.list);
    return this.#names;
  }

  textAt(place: number): string {
    return lineText(this.list.lines[place] ?? { elements: [] });
  }

  /** What a correction keeps of the line at `place`. */
  describe(place: number): CorrectedLine {
    const [text, name = ''] = [this.textAt(place), this.names[place]];
    const hasTwins = this.withName(name).length > 1 || this.withText(text).length > 1;
    return { text, name, ...(hasTwins && { twin: this.withText(text).indexOf(place) + 1 }) };
  }

  withText(text: string): number[] {
    this.#byText ??= placesByKey(this.list.lines.map(lineText));
    return this.#byText.get(text) ?? [];
  }

  withName(name: string): number[] {
    // A look at the text spares most lists the reading of their names.
    this.#folded ??= nameKeyOf(this.list.lines.map(lineText).join(' '));
    if (!wordsOf(name).every((word) => this.#folded?.includes(word))) return [];
    this.#byName ??= placesByKey(this.names.map(nameKeyOf));
    return this.#byName.get(nameKeyOf(name)) ?? [];
  }

  /** Every line of the item, in any list: for a correction that holds always. */
  findAll({ text, name = text }: CorrectedLine): number[] {
    return [...new Set([...this.withText(text), ...this.#named(name, text, true)])];
  }

  /** Those of the corrections that name one of the list's items. A search or a merge asks this for every pair. */
  concerning(always: readonly Correction[]): Correction[] {
    if (this.#concerning?.asked !== always) {
      const found = always.filter((correction) => linesOf(correction).some((line) => this.findAll(line).length > 0));
      this.#concerning = { asked: always, found };
    }
    return this.#concerning.found;
  }

  /** The line itself, in the list that it was in: by its text or, once that has changed, by its name. */
  findOwn({ text, name, twin }: CorrectedLine): number[] {
    let found = this.withText(text);
    if (found.length === 0) {
      const knownAs = name ?? this.#earlierName(text);
      const namesakes = knownAs === undefined ? [] : this.#named(knownAs, text, false);
      // Of twins only one is left, and it is not worded as ours was.
      if (twin !== undefined && namesakes.length < 2) return [];
      found = this.#closest(namesakes, text);
    }
    return twin === undefined ? found : found.slice(twin - 1, twin);
  }

  /**
   * The lines of that name. Failing those, the name may be read otherwise today: then the line still holds the old
   * name, and the old text holds the new one. In a strange list, one of the names must also hold the other.
   */
  #named(name: string, text: string, isStrange: boolean): number[] {
    const exact = this.withName(name);
    if (exact.length > 0 || !wordsOf(name).every((word) => this.#folded?.includes(word))) return exact;
    return this.names.flatMap((today, place) => {
      if (!holdsName(text, today) || !holdsName(this.textAt(place), name)) return [];
      // "Toy Story 3" is not "Toy Story" with a 3 in its next column.
      if (withoutNumbers(today) === withoutNumbers(name)) return [];
      return !isStrange || holdsName(today, name) || holdsName(name, today) ? [place] : [];
    });
  }

  /** Those that keep most of the text's words, or none if differently worded lines tie. */
  #closest(places: number[], text: string): number[] {
    const words = new Set(wordsOf(text));
    const kept = places.map((place) => wordsOf(this.textAt(place)).filter((word) => words.has(word)).length);
    const most = kept.reduce((best, count) => Math.max(best, count), 0);
    const closest = places.filter((_, at) => kept[at] === most);
    return new Set(closest.map((place) => this.textAt(place))).size === 1 ? closest : [];
  }

  /** Release 1.0 kept only a line's text, but an earlier state of the list shows what that line named. */
  #earlierName(text: string): string | undefined {
    const { captured, versions = [] } = this.list;
    for (const snapshot of captured ? [...versions, captured] : versions) {
      const place = snapshot.lines.findIndex((line) => lineText(line) === text);
      if (place >= 0) return itemNames({ ...this.list, columns: undefined, hints: undefined, ...snapshot })[place];
    }
    return undefined;
  }
}
