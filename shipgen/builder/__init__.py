"""The builder: a page on this computer. The build's text is its only state, and every rule stays in the pipeline."""
