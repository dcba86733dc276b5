/** How much two strings or arrays have in common at each end, the tail being `maxTail` at most. */
export function commonEnds(before, after, maxTail = Infinity) {
  const shorter = Math.min(before.length, after.length);
  let tail = 0;
  while (tail < Math.min(shorter, maxTail) && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  let head = 0;
  while (head < shorter - tail && before[head] === after[head]) head++;
  return { head, tail };
}
