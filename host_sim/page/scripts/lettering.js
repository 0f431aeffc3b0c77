// Drawing what someone typed, for the board pages. The PDF's own font has only Latin letters, but
// a browser has fonts for the rest, and knows how to join them and which way they run.

/**
 * @typedef {object} Layout all in points
 * @property {number} width of the page's column
 * @property {number} leading the height of a line, in sizes of its type
 * @property {Record<string, {points: number, heavy: boolean}>} pieces
 */

const BEYOND_LATIN_1 = /[^\n -~¡-ÿ]/;
// The finest that fits in a message is used. Pages full of Chinese need the last or the one before.
const GRADES = [
  { pixelsPerPoint: 4, quality: 0.85 },
  { pixelsPerPoint: 3, quality: 0.6 },
  { pixelsPerPoint: 2, quality: 0.5 },
  { pixelsPerPoint: 1.6, quality: 0.35 },
  { pixelsPerPoint: 1, quality: 0.3 },
];
const MOST_SENT = 1_200_000;
const IN_NO_FONT = "\u{10ffff}";

/**
 * @param {Record<string, string>} texts by piece
 * @param {Layout} layout
 * @returns each piece's lines as JPEGs in base64, and any letters that not even the browser has
 */
export async function drawPieces(texts, layout) {
  const wanted = Object.entries(texts).filter(([, text]) => BEYOND_LATIN_1.test(text));
  await Promise.all([document.fonts.load("1em Lato"), document.fonts.load("900 1em Lato")]);
  const unseen = unseenLetters(wanted.map(([, text]) => text).join(" "));
  for (const grade of GRADES) {
    const lines = wanted.map(([piece, text]) => [piece, draw(text, piece, layout, grade)]);
    if (JSON.stringify(lines).length < MOST_SENT) {
      return { drawn: Object.fromEntries(lines), unseen };
    }
  }
  return {};
}

/**
 * @param {string} text
 * @param {string} piece
 * @param {Layout} layout
 * @param {(typeof GRADES)[0]} grade
 */
function draw(text, piece, layout, { pixelsPerPoint: scale, quality }) {
  const { points, heavy } = layout.pieces[piece];
  const pen = sheet(layout.width * scale, points * layout.leading * scale);
  const { width, height } = pen.canvas;
  pen.font = `${heavy ? 900 : 400} ${points * scale}px Lato, system-ui, sans-serif`;
  return text.split("\n").flatMap((paragraph) => {
    pen.direction = runsLeft(paragraph) ? "rtl" : "ltr";
    return wrapped(paragraph, (line) => pen.measureText(line).width <= width).map((line) => {
      pen.fillStyle = "#fff";
      pen.fillRect(0, 0, width, height);
      pen.fillStyle = "#141418";
      pen.fillText(line, pen.direction === "rtl" ? width : 0, 0.75 * height, width);
      return pen.canvas.toDataURL("image/jpeg", quality).split(",")[1];
    });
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
  pen.font = "16px Lato, system-ui, sans-serif";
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

/** @param {string} paragraph */
function runsLeft(paragraph) {
  const probe = document.createElement("bdi");
  probe.textContent = paragraph;
  return probe.matches(":dir(rtl)");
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
