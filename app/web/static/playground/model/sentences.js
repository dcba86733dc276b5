/** Finding the sentence around a place. Offsets count UTF-16 units. */

const STOP = String.raw`[。｡！？!?．]|(?<=[\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Han}」』)）])\.`;
const ENDING = String.raw`(?:${STOP})[。｡！？!?.．」』)）]*`;
// 「もう帰る。」と言った is one sentence, and the ? of an address ends none.
const UNBROKEN = String.raw`「[^「」\n]{0,80}」|『[^『』\n]{0,80}』|https?://[!-~]+`;
const EMOJI = String.raw`[\p{Extended_Pictographic}\p{Emoji_Modifier}\u200d\ufe0f♪]`;
const STOPLESS_ENDING = String.raw`(?<=[まで]す|[まで]した|ません)(?:\s|${EMOJI})+`;
const UNWRAPPED_LINE = String.raw`(?<![、，をにがはでともへのて])\n|\n\s*\n`;

const SURE_ENDS = new RegExp(String.raw`${UNBROKEN}|(${ENDING}|\n\s*\n)`, "gu");
const LIKELY_ENDS = new RegExp(
  `${UNBROKEN}|(${ENDING}|${STOPLESS_ENDING}|${UNWRAPPED_LINE})`,
  "gu",
);

/** The shortest likely sentence, so that feedback gives away no more than it must. */
export const sentenceAround = finder(LIKELY_ENDS);

/** All that the service may have read as one sentence with this place. */
export const passageAround = finder(SURE_ENDS);

function finder(pattern) {
  let known = { text: "", ends: [] };
  return (text, start, end) => {
    if (known.text !== text) {
      const stops = [...text.matchAll(pattern)].filter((match) => match[1]);
      known = { text, ends: stops.map((match) => match.index + match[0].length) };
    }
    return {
      start: known.ends.findLast((at) => at <= start) ?? 0,
      end: known.ends.find((at) => at >= end && at > start) ?? text.length,
    };
  };
}

/** What stands before and after a note in its sentence. */
export function surroundings(text, { start, end }) {
  // A stop that is missing at the end belongs to the words before it.
  const closes = start === end && start > 0 && /^\s?$/.test(text.charAt(end));
  const sentence = sentenceAround(text, closes ? start - 1 : start, end);
  return {
    before: text.slice(sentence.start, start).trimStart(),
    after: text.slice(end, sentence.end).trimEnd(),
  };
}
