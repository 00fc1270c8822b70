"""The routes and jobs behind the page and the API, free of any server, and the page's files."""
