import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { learnLayout, readRow } from '../../../src/content/collect/layout.ts';

const rowsOf = (html) =>
  [...new JSDOM(html, { url: 'https://shop.test/' }).window.document.querySelectorAll('.row')].map((row) => [row]);

/** Learns from rows with their lines, and reads one more. */
function readAfter(examples, html) {
  const lines = examples.map(([, elements, rank]) => ({ elements, rank }));
  const layout = learnLayout(rowsOf(examples.map(([row]) => row).join('')), lines);
  return readRow(rowsOf(html)[0], layout, lines[0].elements.length);
}

const card = (name, price, badge = '') =>
  `<div class=row><i class=maker>Acme</i>${badge}<h3><a href="/${price}">${name}</a></h3>
  <p class=price>$${price}<sup>99</sup></p><button>Add to basket</button></div>`;
const CARDS = [
  [card('Steel <b>jug</b>', 12), ['Steel jug', 'Acme', '', '$12.99']],
  [card('Wok', 30, '<b class=badge>Sale</b>'), ['Wok', 'Acme', 'Sale', '$30.99']],
];

test('a lone card gets the columns of the cards before it, without its button', () => {
  expect(readAfter(CARDS, card('<b>Jug</b> with lid', 8))).toEqual({
    elements: ['Jug with lid', 'Acme', '', '$8.99'],
    href: 'https://shop.test/8',
  });
});

test('a field that no earlier card had gets a column of its own', () => {
  const { elements } = readAfter(CARDS, card('Sieve', 4, '<small>Last one</small>'));
  expect(elements).toEqual(['Sieve', 'Acme', '', '$4.99', 'Last one']);
});

test('one text is parted into a rank and fields as the earlier ones were', () => {
  const books = [
    ['<p class=row>1. Dune (Herbert)</p>', ['Dune', 'Herbert'], 1],
    ['<p class=row>2. Emma (Austen)</p>', ['Emma', 'Austen'], 2],
  ];
  expect(readAfter(books, '<p class=row>3. Catch 22 (Heller)</p>')).toEqual({
    elements: ['Catch 22', 'Heller'],
    rank: 3,
  });
});

test('an empty cell moves no other', () => {
  const row = (...cells) => `<table><tr class=row><td>${cells.join('<td>')}</table>`;
  const known = [[row('Lyon', 'France', 'Rhône'), ['Lyon', 'France', 'Rhône']]];
  expect(readAfter(known, row('Graz', '', 'Mur')).elements).toEqual(['Graz', '', 'Mur']);
});
