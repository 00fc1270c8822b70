"""What the page and the API ask for, with no transport, and the files of the page."""
