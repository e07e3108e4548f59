"""The builder, a web page on this computer. A build's text is its only state, and the compiler applies every rule."""
