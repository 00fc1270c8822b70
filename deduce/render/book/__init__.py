"""What a book or a worksheet holds, apart from how it is laid out."""
