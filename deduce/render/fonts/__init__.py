"""The fonts of PDFs and PNGs, from the extra `print`. Import it only after `require_extra`.

Noto Sans, which is here with its licence, has Latin, Greek and Cyrillic.
"""
