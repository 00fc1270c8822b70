"""Vector PDF through ReportLab, from the extra `print`. Import it only after `require_extra`."""
