"use strict";
// What every page does. The braces keep these names apart from those of the page's own script.
{
  // Leads the link to the index back to the view that index.js last stored.
  function linkToLastView() {
    const link = document.querySelector('.back a[href*="index.html"]');
    if (!link) return;
    link.search = "";
    try {
      link.search = sessionStorage.getItem(link.href) ?? "";
    } catch {
      // A visitor who blocks storage gets the whole index.
    }
  }

  // A page's own URL has no hash, so a page that came from the cache asks the server whether it has changed.
  async function reloadIfStale() {
    const [arrival] = performance.getEntriesByType("navigation");
    if (!location.protocol.startsWith("http") || !arrival || arrival.transferSize > 0 || arrival.type === "reload") return;
    // Offline, the cached page is the best that there is.
    const answer = await fetch(location.href, { method: "HEAD", cache: "no-store" }).catch(() => null);
    if (!answer) return;
    const modified = answer.headers.get("Last-Modified");
    const changed = modified && Date.parse(modified) !== Date.parse(document.lastModified);
    if (changed || answer.status === 404) location.reload();
  }

  addEventListener("pageshow", linkToLastView);
  linkToLastView();
  reloadIfStale();
}
