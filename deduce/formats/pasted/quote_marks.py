"""What mail, chats and forums put round a pasted line, whatever its format."""

import re

_QUOTE_MARKS = re.compile(r"(?: {0,3}+>)++ ?")
_DATE = r"[0-9]{1,4}[./-][0-9]{1,2}[./-][0-9]{1,4},? "
_TIME = r"[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?(?:\s?[AaPp][Mm])?"
_STAMP = rf"(?:{_DATE})?{_TIME}(?:, [0-9./-]{{6,10}})?"
_NICK = r"<[@+ ]?[^\W\d][\w-]{1,30}> "
_SPEAKER = rf"(?:{_NICK}|[^\W\d][^:]{{0,40}}: )"
_MESSAGE_START = re.compile(
    rf"\u200e?(?:[\[(]{_STAMP}[\])] {_SPEAKER}?|{_STAMP} (?:- )?{_SPEAKER}|{_NICK}(?=[0-9#(]))"
)
_FORUM_TAG = re.compile(
    r"\[/?(?:code|quote|pre|tt|font|spoiler|url)(?:=[^\]/]{0,80})?\]", re.IGNORECASE
)
_IN_BACKTICKS = re.compile(r"^```(?=[0-9#(])|(?<=[0-9).])```$")


def unquoted(line: str) -> str:
    """Without `>` marks, a message's time and speaker, or the tags round a forum's code."""
    for prefix in (_QUOTE_MARKS, _MESSAGE_START):
        if match := prefix.match(line):
            line = line[match.end() :]
    if "[" in line and not line.lstrip().startswith(("{", "[{", "# ", '"# ')):
        line = _FORUM_TAG.sub("", line)
    return _IN_BACKTICKS.sub("", line) if "```" in line else line
