import type { ItemWords } from './item-words.ts';

/** Words with white space between them. Folded, unless a field says otherwise. */
type Words = string;
/** Pairs of folded words, with commas between the pairs. */
type Pairs = string;
/** Alternatives in lower case, with accents and without capturing groups. Several patterns only keep lines short. */
type Pattern = RegExp | readonly RegExp[];

/** The few words whose job no list can show by itself. A word in two classes keeps the first. */
export interface LineWords {
  /** Joins other words. */
  link?: Words;
  /** Follows a number that describes one version of a thing. */
  unit?: Words;
  /** Makes a model another model. */
  variant?: Words;
  /** Tells places of one name apart. */
  quarter?: Words;
  /** Says what kind of thing this is, which printing of it, or what state it is in, and so is often left out. */
  aside?: Words;
}

/** What pages write around their lists. */
export interface PageWording {
  /** The whole label of a control that leads to the next page. */
  next?: Pattern;
  /** The whole label of a control that adds rows. */
  loadMore?: Pattern;
  /** "page" in an address. */
  pageParameter?: Pattern;
  /** Frames an article, and is never among its items. */
  framingHeading?: Pattern;
  /** Stands over a list that leads away from the page. */
  asideHeading?: Pattern;
  commentsHeading?: Pattern;
  questionsHeading?: Pattern;
  /** Stands over the things needed for a task. */
  thingsHeading?: Pattern;
  stepsHeading?: Pattern;
  /** A whole heading that starts a list of its own, and never a part of the one before. */
  ownListHeading?: Pattern;
  /** The whole label of an advert. */
  advert?: Pattern;
  /** A whole entry of a site's menu or pager. */
  menuEntry?: Pattern;
  /** The noun of "4,187 results". */
  results?: Pattern;
  /** The verb of "Showing 1 to 50". */
  showing?: Pattern;
  /** The "to" of "Showing 1 to 50". */
  rangeLink?: Pattern;
  /** Labels a table's last row of sums. */
  total?: Pattern;
  /** Makes the number before it a date or a time. */
  date?: Pattern;
  /** Marks the title of a page that is a list. */
  listTitle?: Pattern;
  /** The "top" of "Top 10". */
  beforeCount?: Pattern;
  /** The "best" of "10 best". */
  afterCount?: Pattern;
  /** The same in a script without spaces, written against the number. */
  countSuffix?: Pattern;
  /** The "the" of "The 12 rules". */
  article?: Pattern;
  /** Ends a plural, or the form that a noun takes after a number. */
  pluralEnding?: Pattern;
  /** The start of a noun whose number is no count of items, as in "30 minute meals". */
  notCounted?: Pattern;
  /** The "step" of "Step 3". */
  rankLabel?: Pattern;
  /** The "place" of "3rd place". */
  place?: Pattern;
  ordinalEnding?: Pattern;
  /** Follows a shared rank, in brackets. */
  tie?: Pattern;
  /** The whole header of a column of ranks. */
  rankColumn?: Pattern;
  pictureColumn?: Pattern;
}

/**
 * What Listkin knows of one language. A short list does not say what language it is in, so the words of all languages
 * apply at once, and each must be harmless in the others. Plain data only: the content script evaluates it.
 */
export interface Language {
  /** ISO 639-1. */
  code: string;
  /** Locales that name countries, languages and currencies in other ways than `code` does. */
  dialects?: readonly string[];
  /** The formal or former name of a country, by its code, where `Intl.DisplayNames` gives only another. */
  otherCountryNames?: Readonly<Record<string, string>>;
  words?: LineWords;
  /** From one to twenty, with accents, and with slashes between the forms of one number. */
  numbers?: Words;
  /** From thirty to a hundred, written as `numbers` is. */
  tens?: Words;
  /** Runs that count from one, and that stand for digits even within a name: "Ocean's Eleven". */
  numerals?: readonly Words[];
  /** Abbreviations too short for the general rules, which want three letters, each with its word. */
  shortForms?: Pairs;
  /** Each with the stem of its singular. */
  irregularPlurals?: Pairs;
  /** In a script without spaces, as written. */
  unspaced?: {
    /** Counters and measures, beside a number. */
    amounts: Words;
    /** "To taste" and "a little", which are written against the name. */
    toTaste?: Words;
    /** The characters for city, province and the like, which a place's name is as often written without. */
    placeKinds?: string;
  };
  /** Opens a subtitle that describes its work, as "A Memoir" does, where another would name a sequel. */
  describers?: Words;
  /** "plain flour" is flour and "peanut butter" is not butter, which no grammar shows. */
  compounds?: {
    /** Says what is made from a thing, what it is made from in place of the usual, or what goes with it. */
    changing?: Words;
    /** The same, as the last character of a name. */
    endings?: string;
    /** Words that change only this partner: cinnamon powder is cinnamon, and sweet paprika is paprika. */
    pairs?: Pairs;
    /** Ends a compound: "butter or oil" offers a choice, and "oil for the sauce" a use. */
    closers?: Words;
  };
  /** Announces a list in a title, whatever its topic. */
  anyTopic?: Words;
  /** Common headers of a table's columns. */
  columnNames?: Words;
  items?: ItemWords;
  page?: PageWording;
}
