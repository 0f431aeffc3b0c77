// Drawing typed words for a PDF, whose own font has only Latin, Greek and Cyrillic. A browser has
// fonts for the rest, and knows how to join them. The words come from Python, never from the page.

/**
 * @typedef {object} Wanted one paragraph, as drawing/lettering/by_browser.py asks for it
 * @property {string} words
 * @property {boolean} bold
 * @property {boolean} right_to_left
 * @property {number} em in pixels
 * @property {number} width in pixels, at which its lines break; or 0 for a single line
 * @property {number} height of a line, in ems
 * @property {number} baseline from the top of a line, in ems
 */

const FONTS = "Lato, system-ui, sans-serif";
const QUALITY = 0.8;
const IN_NO_FONT = "\u{10ffff}";

/**
 * @param {Wanted[]} wanted
 * @returns each with its lines as JPEGs in base64, and any letters that not even the browser has
 */
export async function drawWords(wanted) {
  await Promise.all([document.fonts.load("1em Lato"), document.fonts.load("bold 1em Lato")]);
  return wanted.map((each) => ({ ...each, lines: draw(each), unseen: unseenLetters(each.words) }));
}

/** @param {Wanted} wanted */
function draw({ words, bold, right_to_left, em, width, height, baseline }) {
  const font = `${bold ? 700 : 400} ${em}px ${FONTS}`;
  const ruler = Object.assign(sheet(1, 1), { font });
  /** @param {string} line */
  const across = (line) => Math.ceil(ruler.measureText(line).width);
  return (width ? wrapped(words, (line) => across(line) <= width) : [words]).map((line) => {
    const pen = sheet(Math.max(across(line), 1), height * em);
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.font = font;
    pen.direction = right_to_left ? "rtl" : "ltr";
    pen.textAlign = "left";
    pen.fillStyle = "#141418";
    pen.fillText(line, 0, baseline * em);
    return pen.canvas.toDataURL("image/jpeg", QUALITY).split(",")[1];
  });
}

/**
 * Between words, which Chinese and Thai do not mark with spaces, or inside one that is too long.
 * @param {string} paragraph
 * @param {(line: string) => boolean} fits
 */
function wrapped(paragraph, fits) {
  const lines = [""];
  for (const word of split(paragraph, "word")) {
    for (const part of fits(word) ? [word] : split(word, "grapheme")) {
      const longer = lines[lines.length - 1] + part;
      // No line starts with a space or a full stop. One that overruns is drawn a little narrower.
      const clings = /^[\s\p{Po}\p{Pe}]$/u.test(part) && fits(lines[lines.length - 1].trimEnd());
      if (clings || fits(longer)) lines[lines.length - 1] = longer;
      else lines.push(part);
    }
  }
  return lines.map((line) => line.trim());
}

/**
 * Those that come out just as a letter that no font has: as an empty box.
 * @param {string} text
 */
function unseenLetters(text) {
  const pen = sheet(24, 24);
  pen.font = `16px ${FONTS}`;
  /** @param {string} letter */
  const picture = (letter) => {
    pen.clearRect(0, 0, 24, 24);
    pen.fillText(letter, 2, 18);
    return pen.getImageData(0, 0, 24, 24).data.join();
  };
  const box = picture(IN_NO_FONT);
  const letters = new Set(text.match(/[\p{L}\p{N}\p{S}\p{P}]/gu));
  return [...letters].filter((letter) => picture(letter) === box).join("");
}

/**
 * @param {string} text
 * @param {"word" | "grapheme"} granularity
 */
function split(text, granularity) {
  const segments = new Intl.Segmenter(undefined, { granularity }).segment(text);
  return [...segments].map(({ segment }) => segment);
}

/**
 * @param {number} width
 * @param {number} height
 */
function sheet(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  return /** @type {CanvasRenderingContext2D} */ (pen);
}
