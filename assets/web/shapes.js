// Blocks and lines, drawn as shapes on whole pixels. A font would leave seams between them.

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */
/** @typedef {[left: number, top: number, right: number, bottom: number]} Part In shares of a cell. */

/** At the place whose bits are the quarters that it fills: top left, top right, and those beneath. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const FROM_BELOW = " ▁▂▃▄▅▆▇";
const FROM_THE_LEFT = " ▏▎▍▌▋▊▉";
const SHADES = " ░▒▓";
/** How heavy each arm is: left, right, up and down. */
const LINES = new Map(Object.entries({
  "─": "1100", "━": "2200", "│": "0011", "┃": "0022", "┌": "0101", "┐": "1001", "└": "0110",
  "┘": "1010", "├": "0111", "┤": "1011", "┬": "1101", "┴": "1110", "┼": "1111", "┣": "0222",
  "┫": "2022", "╭": "0101", "╮": "1001", "╰": "0110", "╯": "1010",
}));

/**
 * @param {string} symbol
 * @returns {Part[]}
 */
function blockParts(symbol) {
  const [quarters, below, left] = [QUARTERS.indexOf(symbol), FROM_BELOW.indexOf(symbol), FROM_THE_LEFT.indexOf(symbol)];
  if (quarters > 0) {
    const filled = [0, 1, 2, 3].filter((quarter) => quarters & (1 << quarter));
    return filled.map((quarter) => {
      const [x, y] = [(quarter % 2) / 2, Math.floor(quarter / 2) / 2];
      return [x, y, x + 0.5, y + 0.5];
    });
  }
  if (below > 0) return [[0, 1 - below / 8, 1, 1]];
  if (left > 0) return [[0, 0, left / 8, 1]];
  return SHADES.indexOf(symbol) > 0 ? [[0, 0, 1, 1]] : [];
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} arms
 * @param {Box} cell
 */
function drawLines(pen, arms, { x, y, width, height }) {
  const thickness = Math.max(1, Math.round(width / 9)) * (arms.includes("2") ? 2 : 1);
  const [across, down] = [Math.floor((width - thickness) / 2), Math.floor((height - thickness) / 2)];
  if (arms[0] !== "0") pen.fillRect(x, y + down, across + thickness, thickness);
  if (arms[1] !== "0") pen.fillRect(x + across, y + down, width - across, thickness);
  if (arms[2] !== "0") pen.fillRect(x + across, y, thickness, down + thickness);
  if (arms[3] !== "0") pen.fillRect(x + across, y + down, thickness, height - down);
}

/**
 * Draws `symbol` in the pen's colour if it is a block or a line, and says whether it was.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} symbol
 * @param {Box} cell
 * @returns {boolean}
 */
export function drawShape(pen, symbol, cell) {
  const [arms, parts] = [LINES.get(symbol), blockParts(symbol)];
  if (arms) drawLines(pen, arms, cell);
  pen.globalAlpha = SHADES.includes(symbol) ? SHADES.indexOf(symbol) / 4 : 1;
  for (const [left, top, right, bottom] of parts) {
    const [x, y] = [Math.round(left * cell.width), Math.round(top * cell.height)];
    const [width, height] = [Math.round(right * cell.width) - x, Math.round(bottom * cell.height) - y];
    pen.fillRect(cell.x + x, cell.y + y, width, height);
  }
  pen.globalAlpha = 1;
  return arms !== undefined || parts.length > 0;
}
