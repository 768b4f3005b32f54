// Fits a network of one hidden layer, whose answer can only rise with some features and only fall with others.
import { activation, logistic, type Network, priorOdds, type Unit } from '../../src/similarity/lines/network.ts';
import { mean, rounded } from '../bench/lists-data.ts';
import { seededRandom } from '../bench/sample-lists.ts';

/** 1 and -1 hold a feature to one direction, 0 leaves it out, and undefined leaves it free. */
export type Sign = 1 | -1 | 0 | undefined;

export interface Example {
  features: number[];
  isSame: boolean;
  weight: number;
}

// Small networks from different starts err differently, so their mean is steadier than one large one.
const NETWORKS = 3;
const UNITS = 6;
const STEPS = 4000;
const BATCH = 64;
const STEP_SIZE = 0.03;
const SHRINKAGE = 0.0007;
const MOMENTUM = 0.9;
const SMOOTHING = 0.999;

/** Returns a function that draws examples in proportion to their weights. */
function drawer(examples: Example[], random: () => number): () => Example {
  let total = 0;
  const ends = examples.map(({ weight }) => {
    total += weight;
    return total;
  });
  return () => {
    const target = random() * total;
    let [low, high] = [0, ends.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] as number) < target) low = middle + 1;
      else high = middle;
    }
    return examples[low] as Example;
  };
}

/** Adds one example's slope of the log loss to `slopes`, which is laid out as `rows`: the units, then the bias. */
function addSlope(slopes: number[][], rows: number[][], { features, isSame }: Example): void {
  const units = rows.slice(0, UNITS) as Unit[];
  const hidden = units.map((unit) => activation(unit, features));
  const output = units.reduce((sum, unit, at) => sum + unit[1] * (hidden[at] as number), rows[UNITS]?.[0] ?? 0);
  const error = (logistic(output + priorOdds(features)) - Number(isSame)) / BATCH;
  const add = (slope: number[], at: number, value: number): void => {
    slope[at] = (slope[at] as number) + value;
  };
  add(slopes[UNITS] as number[], 0, error);
  units.forEach((unit, at) => {
    const [slope, value] = [slopes[at] as number[], hidden[at] as number];
    const inner = error * unit[1] * (1 - value * value);
    add(slope, 0, inner);
    add(slope, 1, error * value);
    for (let place = 0; place < features.length; place++) add(slope, place + 2, inner * (features[place] as number));
  });
}

function fitOne(examples: Example[], signs: Sign[], seed: number): Network {
  const random = seededRandom(seed);
  const draw = drawer(examples, random);
  // A unit's bias is free, and its weight in the output is positive.
  const bounds: Sign[] = [undefined, 1, ...signs];
  const bounded = (weight: number, sign: Sign): number =>
    sign === undefined ? weight : sign * Math.max(0, sign * weight);
  const rows = [
    ...Array.from({ length: UNITS }, () =>
      bounds.map((sign) => (sign === undefined ? random() - 0.5 : (sign * random()) / 2)),
    ),
    [0],
  ];
  const zeros = (): number[][] => rows.map((row) => row.map(() => 0));
  const [drifts, spreads] = [zeros(), zeros()];
  for (let step = 1; step <= STEPS; step++) {
    const slopes = rows.map((row) => row.map((weight, at) => (at === 0 ? 0 : SHRINKAGE * weight)));
    for (let drawn = 0; drawn < BATCH; drawn++) addSlope(slopes, rows, draw());
    // Adam, slowing to a halt.
    const size = (STEP_SIZE * (1 - step / STEPS) * Math.sqrt(1 - SMOOTHING ** step)) / (1 - MOMENTUM ** step);
    rows.forEach((row, unit) => {
      const [drift, spread] = [drifts[unit], spreads[unit]] as [number[], number[]];
      slopes[unit]?.forEach((slope, at) => {
        drift[at] = MOMENTUM * (drift[at] as number) + (1 - MOMENTUM) * slope;
        spread[at] = SMOOTHING * (spread[at] as number) + (1 - SMOOTHING) * slope ** 2;
        row[at] = bounded((row[at] as number) - (size * drift[at]) / (Math.sqrt(spread[at]) || 1), bounds[at]);
      });
    });
  }
  return { bias: rows[UNITS]?.[0] ?? 0, units: rows.slice(0, UNITS) as Unit[] };
}

const short = (weight: number): number => rounded(weight, 2);

export function fitNetwork(examples: Example[], signs: Sign[]): Network {
  const networks = Array.from({ length: NETWORKS }, (_, seed) => fitOne(examples, signs, seed + 1));
  return {
    bias: short(mean(networks.map(({ bias }) => bias))),
    units: networks.flatMap(({ units }) =>
      units.map(
        ([bias, output, ...weights]): Unit => [
          short(bias),
          short(output / NETWORKS),
          ...weights.map((weight) => short(weight)),
        ],
      ),
    ),
  };
}
