"""The yardstick for `build`: print each HTML file given, with nothing but WeasyPrint."""

import sys

import weasyprint

for name in sys.argv[1:]:
    weasyprint.HTML(filename=name).write_pdf(name + ".pdf")
