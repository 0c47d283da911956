// The game's cells, on a canvas. src/web/cells.rs says how they arrive.

import { phrasesIn } from "./phrases.js";
import { drawShape } from "./shapes.js";

const [NEW_PLACE, NEW_INK, NEW_PAPER, NEW_SYMBOL, BOLD, WIDE] = [1, 2, 4, 8, 16, 32];
const FONTS = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", "Roboto Mono", monospace';
/** Makes a sign such as ▶ come as text, and not as a coloured picture. */
const AS_TEXT = "\ufe0e";
const UTF_8 = new TextDecoder();

/** @typedef {{ symbol: string, ink: string, paper: string, isBold: boolean, isWide: boolean }} Cell */

/**
 * How wide a cell is in a space of this size, all in CSS pixels. A cell is twice as tall. A phone
 * gets 40 columns, anything larger at least 80 by 24, and nothing more than 160 by 50.
 * @param {number} width
 * @param {number} height
 * @returns {number}
 */
function cellWidth(width, height) {
  const [PHONE, COMFORTABLE, SMALL] = [600, 12, 7];
  const fitting = (/** @type {number} */ columns, /** @type {number} */ rows) =>
    Math.min(width / columns, height / (2 * rows));
  const roomy = fitting(80, 24);
  const wanted = width < PHONE || roomy < SMALL ? Math.max(fitting(40, 20), SMALL) : roomy;
  return Math.max(Math.min(wanted, COMFORTABLE, fitting(40, 12)), width / 160, height / 100);
}

export class Screen {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const pen = canvas.getContext("2d", { alpha: false });
    if (!pen) throw new Error("This browser can't draw on a canvas.");
    this.canvas = canvas;
    this.pen = pen;
    /** The size that there is room for. */
    this.room = { columns: 0, rows: 0 };
    /** In device pixels, so that every edge falls on one. */
    this.cell = { width: 1, height: 2 };
    this.corner = { x: 0, y: 0 };
    /** What the host last sent, which keeps its old size until the host has heard of a new one. */
    this.columns = 0;
    /** @type {(Cell | undefined)[]} */
    this.cells = [];
    /** @type {Set<number>} */
    this.rowsWithPhrases = new Set();
    this.background = "#0d0e21";
    this.isLight = false;
  }

  /** @param {DOMRect} space */
  fit(space) {
    const { canvas } = this;
    canvas.width = Math.floor(space.width * devicePixelRatio);
    canvas.height = Math.floor(space.height * devicePixelRatio);
    canvas.style.width = `${String(canvas.width / devicePixelRatio)}px`;
    canvas.style.height = `${String(canvas.height / devicePixelRatio)}px`;
    const width = Math.max(1, Math.floor(cellWidth(space.width, space.height) * devicePixelRatio));
    this.cell = { width, height: 2 * width };
    this.room = { columns: Math.floor(canvas.width / width), rows: Math.floor(canvas.height / (2 * width)) };
    this.corner = { x: Math.floor((canvas.width % width) / 2), y: Math.floor((canvas.height % (2 * width)) / 2) };
    this.drawAll();
  }

  /**
   * Where some cells are on the canvas, as CSS.
   * @param {[column: number, row: number, columns: number, rows: number]} area
   * @returns {{ left: string, top: string, width: string, height: string }}
   */
  boxOf([column, row, columns, rows]) {
    const { corner, cell } = this;
    const css = (/** @type {number} */ pixels) => `${String(pixels / devicePixelRatio)}px`;
    return {
      left: css(corner.x + column * cell.width),
      top: css(corner.y + row * cell.height),
      width: css(columns * cell.width),
      height: css(rows * cell.height),
    };
  }

  /** @param {Uint8Array} bytes */
  update(bytes) {
    let at = 0;
    const byte = () => bytes[at++] ?? 0;
    const color = () => `rgb(${[byte(), byte(), byte()].join()})`;
    const [columns, rows] = [byte(), byte()];
    this.isLight = (bytes[at + 1] ?? 0) > 127;
    const background = color();
    const isNewSize = columns !== this.columns || columns * rows !== this.cells.length;
    if (isNewSize) this.cells = Array.from({ length: columns * rows });
    if (isNewSize || background !== this.background) {
      [this.columns, this.background] = [columns, background];
      this.drawAll();
    }
    let [place, ink, paper, symbol] = [0, "", "", " "];
    /** @type {Set<number>} */
    const changedRows = new Set();
    while (at < bytes.length) {
      const flags = byte();
      if (flags & NEW_PLACE) place = byte() * 256 + byte();
      if (flags & NEW_INK) ink = color();
      if (flags & NEW_PAPER) paper = color();
      if (flags & NEW_SYMBOL) {
        const length = byte();
        symbol = UTF_8.decode(bytes.subarray(at, (at += length)));
      }
      const cell = { symbol, ink, paper, isBold: (flags & BOLD) !== 0, isWide: (flags & WIDE) !== 0 };
      this.cells[place] = cell;
      if (cell.isWide) this.cells[place + 1] = undefined;
      changedRows.add(Math.floor(place / columns));
      this.draw(cell, place++);
    }
    for (const row of changedRows) this.drawPhrases(row);
  }

  /**
   * The words on the screen, without its drawing.
   * @returns {string}
   */
  text() {
    const symbols = this.cells.map((cell, place) => (place % this.columns ? "" : "\n") + (cell?.symbol ?? ""));
    return symbols.join("").replace(/[ \u2500-\u259f]+/g, " ").replace(/\s*\n\s*/g, "\n").trim();
  }

  drawAll() {
    this.pen.fillStyle = this.background;
    this.pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
    this.cells.forEach((cell, place) => {
      if (cell) this.draw(cell, place);
    });
    for (const row of this.rowsWithPhrases) this.drawPhrases(row);
  }

  /**
   * Draws a row again if it has words in a script that runs from the right, or just had.
   * @param {number} row
   */
  drawPhrases(row) {
    const first = row * this.columns;
    const cells = this.cells.slice(first, first + this.columns);
    const phrases = phrasesIn(cells);
    if (phrases.length > 0) this.rowsWithPhrases.add(row);
    else if (!this.rowsWithPhrases.delete(row)) return;
    cells.forEach((cell, column) => {
      if (cell) this.draw(cell, first + column);
    });
    for (const { cell, column, columns } of phrases) this.draw(cell, first + column, columns);
  }

  /**
   * @param {Cell} cell
   * @param {number} place
   * @param {number} columns
   */
  draw({ symbol, ink, paper, isBold, isWide }, place, columns = isWide ? 2 : 1) {
    const { pen } = this;
    const x = this.corner.x + (place % this.columns) * this.cell.width;
    const y = this.corner.y + Math.floor(place / this.columns) * this.cell.height;
    const [width, height] = [this.cell.width * columns, this.cell.height];
    pen.fillStyle = paper;
    pen.fillRect(x, y, width, height);
    pen.fillStyle = ink;
    if (symbol === " " || drawShape(pen, symbol, { x, y, width, height })) return;
    // A letter must stay in its cell, since its neighbours may not be drawn again.
    pen.save();
    pen.beginPath();
    pen.rect(x, y, width, height);
    pen.clip();
    pen.font = `${isBold ? "bold " : ""}${String(this.cell.width * 1.64)}px ${FONTS}`;
    pen.textAlign = "center";
    pen.fillText(columns > 1 ? symbol : symbol + AS_TEXT, x + width / 2, y + Math.round(height * 0.76), width);
    pen.restore();
  }
}
