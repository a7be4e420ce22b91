// Runs before anything is painted, and decides how index.html looks until the program has started.
(() => {
  "use strict";

  const root = document.documentElement;

  /**
   * A sandboxed frame refuses even to name its storage.
   * @param {"localStorage" | "sessionStorage"} kind
   * @param {string} key
   */
  function stored(kind, key) {
    try {
      return window[kind].getItem(`queenwalk.v1.${key}`);
    } catch {
      return null;
    }
  }

  root.dataset.theme = stored("localStorage", "theme") || "system";

  // The build has drawn the opening screen. Any link may lead elsewhere, and so may the link left by a reload.
  const isElsewhere = Boolean(location.hash || location.search || stored("sessionStorage", "farewell"));
  const isBare = parent !== window || /\b(embed|present)=1/.test(location.href);
  root.dataset.opening = isBare ? "bare" : isElsewhere ? "frame" : "whole";
})();
