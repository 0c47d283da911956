// Hebrew and Arabic run from the right, and Arabic letters join. Neither can be drawn a cell at a
// time, so their phrases are found and handed to the browser whole.

/** @import { Cell } from "./screen.js" */

/** Two letters together, since the word game's tiles have one each and are in order already. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]{2}/;
const ARABIC = /[\u0600-\u06ff]/;
const DRAWING = /[\u2500-\u259f]/;
/** A sum or a negative number, which Hebrew writes from the left. */
const SUM = /(?:\(-?|(?:^| )-)?\d+(?:[.,]\d+)*[%²]?\)?(?: *[-+×÷*/:=] *\(?-?\d+(?:[.,]\d+)*[%²]?\)?)*/g;
/** Unicode's marks for a stretch that runs from the left, one that runs as its first letter does, and the end of either. */
const [FROM_THE_LEFT, BY_FIRST_LETTER, END] = ["\u2066", "\u2068", "\u2069"];

/** @typedef {{ cell: Cell, column: number, columns: number }} Phrase Its cell has all of its text. */

/**
 * A phrase is in one colour, and has no gap wider than a space.
 * @param {(Cell | undefined)[]} row
 * @returns {Phrase[]}
 */
export function phrasesIn(row) {
  /** @type {Phrase[]} */
  const phrases = [];
  row.forEach((cell, column) => {
    if (!cell || cell.symbol === " " || DRAWING.test(cell.symbol)) return;
    const last = phrases[phrases.length - 1];
    const gap = last ? column - last.column - last.columns : 0;
    const columns = cell.isWide ? 2 : 1;
    if (last && gap <= 1 && last.cell.ink === cell.ink && last.cell.paper === cell.paper) {
      last.cell.symbol += " ".repeat(gap) + cell.symbol;
      last.columns += gap + columns;
    } else {
      phrases.push({ cell: { ...cell }, column, columns });
    }
  });
  const found = phrases.filter(({ cell, columns }) => columns > 1 && RIGHT_TO_LEFT.test(cell.symbol));
  for (const { cell } of found) cell.symbol = directed(cell.symbol);
  return found;
}

/**
 * @param {string} text
 * @returns {string}
 */
function directed(text) {
  const marked = ARABIC.test(text) ? text : text.replace(SUM, (sum) => sum.replace(/\S.*/, `${FROM_THE_LEFT}$&${END}`));
  return BY_FIRST_LETTER + marked + END;
}
