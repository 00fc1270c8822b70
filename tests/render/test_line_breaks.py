"""Where a line of text may be broken."""

import pytest

from deduce.render.line_breaks import width_of, wrapped


@pytest.mark.parametrize("width", range(20, 40))
def test_japanese_lines_break_where_they_may(width):
    said = "5行目は「サンドイッチ」です（r5c1とr5c13）。ちょっと見て、12列目に○をつけますか？" * 3
    lines = wrapped(said, width, "1. ")
    assert "".join(line[3:] for line in lines) == said
    assert all(width - 18 < width_of(line) <= width for line in lines[:-1])
    assert not any(line[3] in "、。」）？っょ" or line[-1] in "「（" for line in lines)
    assert all(
        "".join(f"{line}\n" for line in lines).count(word) == 3
        for word in ("r5c13", "12列", "サンドイッチ")
    )
