// What shipgen/printing/tab.py runs in the browser that prints. It is no template, and no part of any page.
({
  fonts: new CSSStyleSheet(),
  pen: new OffscreenCanvas(1, 1).getContext("2d"),

  async loadFonts(css) {
    this.fonts.replaceSync(css);
    document.adoptedStyleSheets = [this.fonts];
    await Promise.allSettled([...document.fonts].map((font) => font.load()));
  },

  // Styles the page, waits for its own fonts, and returns the characters that no font has.
  async prepare(stylesheets) {
    // These lose to the page's own rules, as they do in WeasyPrint: most by their layer, and @page by coming first.
    const style = document.createElement("style");
    style.textContent = `@layer shipgen {\n${stylesheets.join("\n")}\n}`;
    document.head.prepend(style);
    // Working out a style makes the browser list the page's fonts.
    getComputedStyle(document.documentElement).color;
    await Promise.allSettled([...document.fonts].map((font) => font.load()));
    return this.missingCharacters();
  },

  // A character that no font has is drawn like U+FFFF, which is no character at all.
  missingCharacters() {
    const missing = new Set();
    const texts = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { data, parentElement } = texts.currentNode;
      const unusual = data.match(/[^\0-\xff\s\p{Default_Ignorable_Code_Point}]/gu);
      if (!unusual || parentElement.localName === "style") continue;
      this.pen.font = `200px ${getComputedStyle(parentElement).fontFamily}`;
      const noGlyph = this.outline("\uffff");
      for (const character of new Set(unusual)) {
        if (this.outline(character) === noGlyph) missing.add(character);
      }
    }
    return [...missing];
  },

  outline(character) {
    const size = this.pen.measureText(character);
    const across = [size.width, size.actualBoundingBoxLeft, size.actualBoundingBoxRight];
    return [...across, size.actualBoundingBoxAscent, size.actualBoundingBoxDescent].join();
  },
});
