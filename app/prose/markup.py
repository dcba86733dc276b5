"""Reads past HTML, Markdown, BBCode and Anki's fields, in any mixture.

No parser serves: they lose the offsets within a line, and CommonMark sees no bold in **「駅」**に.
"""

import html

import regex

from app.pacing import paced
from app.prose.hidden import BREAK, OBJECT, Furigana, Hidden, Span
from app.text.changes import Change
from app.text.excerpt import Excerpt
from app.text.script import HIRAGANA, KATAKANA, has_japanese

_ATTRIBUTES = (
    r"""(?:\s++[A-Za-z_:@][\w:.-]*+(?:\s*+=\s*+(?:"[^"<>]*+"|'[^'<>]*+'|[^\s"'<>]++))?+)*+"""
)
_READING = f"[{HIRAGANA}{KATAKANA}・ ]{{1,60}}+"
_TARGET = r"\((?:[^()\n]|\([^()\n]{0,200}+\)){0,2000}+\)"
BULLET = r"[-*+][ \u3000](?:\[[ xX]\] )?|[・•●○■□◆◇▪※①-⑳]|[(（]?\d{1,3}[.)．）](?!\d)|[A-Za-z][.)] "
_INDENT = r"^[ \t\u3000>]{0,40}+"

# Each name is that of the method that deals with it. The first that fits is taken.
_TOKENS = {
    "address": r"https?://[!#-'+-;=?-Z^-z|~]++",
    "block": r"^ {0,3}(?P<fence>```|~~~)(?:(?!```|~~~).)*+\n(?s:.*?)(?:^ {0,3}(?P=fence).*|\Z)"
    r"|<(?P<raw>(?i:script|style|pre))\b(?s:.*?)(?:</(?i:(?P=raw))\s*>|\Z)"
    r"|^ {0,3}(?:[-*_=] {0,3}){3,}+\r?$|^\[[^\]\n]{1,100}+\]: ++[!-~].*",
    "code": r"(?P<ticks>`{1,3})(?<![(（´・].)[^`\n]{1,300}+(?P=ticks)"
    r"|<(?P<coded>code|kbd)\b[^<>]*+>[^<]*+</(?P=coded)>",
    "unread": r"<!--(?s:.*?)(?:-->|\Z)|<!(?i:doctype)[^<>]*+>"
    r"|\[sound:[^\[\]\n]*+\]|\[\^\w{1,20}\]:?",
    "struck": r"<(?P<gone>s|del|strike)(?:\s[^<>]*+)?>(?s:.){0,500}?</(?P=gone)>"
    r"|~~(?![\s~])[^~\n]{1,500}+(?<!\s)~~|\[(?P<bb>s|sline)\].{0,500}?\[/(?P=bb)\]",
    "picture": rf"<img{_ATTRIBUTES}\s*+/?>|!\[[^\[\]\n]*+\]{_TARGET}|:[a-z][a-z_]{{2,30}}+:",
    "ruby_text": r"(?:<rp>[^<]*+</rp>\s*+)?<rt(?:\s[^<>]*+)?>(?P<kana>[^<]*+)(?:</rt>)?"
    r"(?:\s*+<rp>[^<]*+</rp>)?",
    "tag": rf"<(?P<slash>/)?(?P<name>[A-Za-z][A-Za-z0-9:-]*+){_ATTRIBUTES}\s*+/?>"
    r"|\[(?P<slash>/)?(?P<name>b|i|u|color|size|url|quote|f-red|f-blue|f-bold)(?:=[^\[\]\n]*+)?\]",
    "entity": r"&(?:[A-Za-z]{2,12}|#\d{1,7}|#[xX][0-9A-Fa-f]{1,6});",
    "framed_reading": rf"\{{(?P<base>[^{{}}|\n]{{1,30}}+)\|(?P<kana>[^{{}}|\n]{{1,60}}+)\}}"
    rf"|[|｜](?P<base>[^|｜《\s]{{1,30}}+)《(?P<kana>{_READING})》"
    rf"|\[(?P<base>[^\[\]\n]{{1,30}}+)\](?:\{{(?P<kana>{_READING})\}}|\^\((?P<kana>{_READING})\))",
    "heading": rf"{_INDENT}#{{1,6}}[ \u3000]",
    "end_of_heading": r"\n(?<=^[ >]{0,40}#{1,6}[ \u3000].*\n)",
    "item": rf"{_INDENT}(?:{BULLET})(?![・○●□])",
    "quoted_line": r"^ {0,3}(?:>(?!_|\.<) ?)++",
    "opening": r"\{\{c\d{1,3}::|\[\[(?=[^\[\]\n]{1,100}\]\])|\[",
    "closing": rf"(?:::[^{{}}\n]*+)?\}}\}}|\]\](?<=\[\[[^\[\]\n]{{1,100}}\]\])"
    rf"|\](?:{_TARGET}|\[[!-Z^-~]{{1,100}}+\])?",
    "emphasis": r"\*++|_++|==(?!=)",
}
_TOKEN = regex.compile("|".join(f"(?P<{name}>{body})" for name, body in _TOKENS.items()), regex.M)
_DISPLAYED_TAGS = regex.compile("h[1-6]|li|t[dh]|d[td]|title|caption|figcaption|summary")
_QUOTING_TAGS = ("blockquote", "q", "quote")
_BLOCK_TAGS = regex.compile(
    f"{_DISPLAYED_TAGS.pattern}|p|div|[uod]l|tr|table|hr|blockquote|quote|section|article|body"
)
_ROW = regex.compile(r"^ {0,3}[|｜].*[|｜].*", regex.M)
_REST_OF_LINE = regex.compile(".*")
_PARAGRAPH_END = regex.compile(r"\n\s*\n")
_LONGEST_EMPHASIS = 500


def without_markup(source: str, hidden: Hidden) -> Excerpt:
    reader = _Reader(source, hidden)
    for token in paced(_TOKEN.finditer(source)):
        kind = next(name for name in _TOKENS if token[name] is not None)
        getattr(reader, kind)(token)
    hidden.displayed += [row.span() for row in _ROW.finditer(source)]
    return Excerpt.whole(source).replacing(sorted(reader.stand_ins))


class _Reader:
    def __init__(self, source: str, hidden: Hidden) -> None:
        self.stand_ins: list[Change] = []
        self._source, self._hidden = source, hidden
        self._brackets: list[Span] = []
        self._open: dict[str, Span] = {}  # tags and marks of emphasis
        self._ruby_base: int | None = None
        self._first_of_ruby = 0
        self._end_of_quote = -1

    def address(self, token: regex.Match[str]) -> None:
        """It stays, so that its underscores are taken for no emphasis."""

    def block(self, token: regex.Match[str]) -> None:
        self._hide(token.span(), BREAK)

    end_of_heading = block

    def code(self, token: regex.Match[str]) -> None:
        # The models have seen Latin words in the place of nouns.
        self._hide(token.span(), "X")

    def unread(self, token: regex.Match[str]) -> None:
        self._hide(token.span())

    def struck(self, token: regex.Match[str]) -> None:
        self._close(token.span())

    def picture(self, token: regex.Match[str]) -> None:
        self._hide(token.span(), OBJECT)

    def entity(self, token: regex.Match[str]) -> None:
        if len(character := html.unescape(token[0])) == 1:
            self._hide(token.span(), character)

    def tag(self, token: regex.Match[str]) -> None:
        name, span = token["name"].lower(), token.span()
        stand_in = "\n" if name == "br" else BREAK if _BLOCK_TAGS.fullmatch(name) else ""
        if not token["slash"]:
            self._hide(span, stand_in)
            self._open[name] = span
            if name == "ruby":
                self._ruby_base, self._first_of_ruby = token.end(), len(self._hidden.furigana)
            return
        if stand_in:
            self._hide(span, stand_in)
        else:
            self._close(span)
        if (opened := self._open.pop(name, None)) is None:
            return
        if name in _QUOTING_TAGS:
            self._hidden.quotations.append((opened[0], token.end()))
        elif _DISPLAYED_TAGS.fullmatch(name):
            self._hidden.displayed.append((opened[0], token.end()))
        elif name == "ruby":
            self._ruby_base, found = None, self._hidden.furigana
            if len(found) == self._first_of_ruby + 1:
                found[-1] = found[-1]._replace(frame=(opened, *found[-1].frame, span))

    def ruby_text(self, token: regex.Match[str]) -> None:
        self._close(token.span())
        if self._ruby_base is not None:
            base, self._ruby_base = (self._ruby_base, token.start()), token.end()
            self._hidden.furigana.append(Furigana(base, token.span("kana"), (token.span(),)))

    def framed_reading(self, token: regex.Match[str]) -> None:
        before, after = (token.start(), token.start("base")), (token.end("base"), token.end())
        self._hide(before)
        self._close(after)
        self._hidden.furigana.append(
            Furigana(token.span("base"), token.span("kana"), (before, after))
        )

    def heading(self, token: regex.Match[str]) -> None:
        self._hide(token.span(), BREAK)
        self._hidden.displayed.append(self._line(token))
        if ">" in token[0]:
            self._hidden.quotations.append(self._line(token))

    item = heading

    def quoted_line(self, token: regex.Match[str]) -> None:
        goes_on = token.start() == self._end_of_quote + 1 and token.start() > 0
        self._hide(token.span(), "" if goes_on else BREAK)
        self._hidden.quotations.append(line := self._line(token))
        self._end_of_quote = line[1]

    def opening(self, token: regex.Match[str]) -> None:
        self._brackets.append(token.span())

    def closing(self, token: regex.Match[str]) -> None:
        if not self._brackets:
            return
        opened = self._brackets.pop()
        is_cloze = self._source[opened[0]] == "{"
        if token[0] != "]" and is_cloze == token[0].endswith("}}"):
            self._hide(opened)
            self._close(token.span())

    def emphasis(self, token: regex.Match[str]) -> None:
        mark, (start, end) = token[0], token.span()
        before, after = self._source[start - 1 : start], self._source[end : end + 1]
        opened = self._open.pop(mark, None)
        if opened and before.strip() and self._is_emphasis(opened, token):
            self._hide(opened)
            self._close(token.span())
        elif after.strip() and len(mark) <= 3:
            self._open[mark] = token.span()

    def _is_emphasis(self, opened: Span, token: regex.Match[str]) -> bool:
        if token.start() - opened[1] > _LONGEST_EMPHASIS:
            return False
        inside = self._source[opened[1] : token.start()]
        # In 私__学校__行きます they are the blanks of an exercise.
        around = (
            self._source[opened[0] - 1 : opened[0]],
            self._source[token.end() : token.end() + 1],
        )
        blanks = "__" in token[0] and all(map(has_japanese, around))
        blanks = blanks and around[1] not in "はがをにへでとのもな"
        # In 3*4*5 and a_b_c they are part of a formula or a name.
        in_formula = around[0].isascii() and around[0].isalnum() and not has_japanese(inside)
        has_words = any(map(str.isalnum, inside)) and not in_formula
        return has_words and not blanks and not _PARAGRAPH_END.search(inside)

    def _line(self, token: regex.Match[str]) -> Span:
        rest = _REST_OF_LINE.match(self._source, token.end())
        return token.start(), rest.end() if rest else token.end()

    def _hide(self, span: Span, stand_in: str = "") -> None:
        self.stand_ins.append(Change(*span, stand_in))

    def _close(self, span: Span) -> None:
        self._hide(span)
        self._hidden.closers[span[0]] = span[1]
