/** Typical learners' errors, written for this page. */
export const EXAMPLES = [
  "毎朝、学校を行きます。",
  "昨日の映画は楽しいでした。",
  "図書館に本を読みます。",
  "ここは静かの部屋です。",
  "私は音楽を好きです。",
];
