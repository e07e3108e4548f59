"""What a page says, apart from how it looks: blocks, inline text and figures."""
