// Matches typed words against the names of a ship. index.js includes this.

const PLAIN = { ø: "o", đ: "d", ð: "d", þ: "th", ł: "l", ı: "i", æ: "ae", œ: "oe", ß: "ss", ς: "σ" };
const UNPLAIN = new RegExp(`[${Object.keys(PLAIN).join("")}]`, "g");
// These scripts put no space between words, so any of their letters may start one.
const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const WORD = new RegExp(String.raw`(?=\p{L})[${UNSPACED}]|\p{N}+|(?:(?![${UNSPACED}])\p{L})+`, "gu");

// Case and accents make no difference, and the s of "Ann's" is not a word.
function folded(text) {
  const bare = text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");
  return bare.replace(UNPLAIN, (letter) => PLAIN[letter]).replace(/['’]s\b/g, "s");
}

const wordsOf = (text) => text.match(WORD) ?? [];

// Takes one name to a line. A name's words are run together, so that "X-Wing" is found by "xwing" and by "wing".
function searchable(names) {
  const text = folded(names);
  let letters = "";
  const starts = [];
  for (const name of text.split("\n")) {
    for (const word of wordsOf(name)) {
      starts.push(letters.length);
      letters += word;
    }
    letters += "\n";
  }
  return { text, letters, starts };
}

// Returns a test of a `searchable` for each typed word, and for each phrase in quotes.
function searchTests(typed) {
  const terms = folded(typed).replace(/\s*&\s*/g, "&").match(/["“”][^"“”]*["“”]?|\S+/g) ?? [];
  return terms.map((term) => term.replace(/["“”]/g, "")).filter((term) => term.trim()).map((term) => {
    const wanted = wordsOf(term).join("");
    // A term of symbols alone is looked for as it is.
    if (!wanted) return ({ text }) => text.includes(term);
    return ({ letters, starts }) => letters.includes(wanted) && starts.some((start) => letters.startsWith(wanted, start));
  });
}
