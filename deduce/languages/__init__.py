"""One gettext catalogue for each language, and what fills their messages in."""
