// Starts the program, or says what it needs. This file alone must run in the oldest browsers.

(function () {
  /** A module whose one function has a `try_table`, which is the newest instruction that Lua's errors use. */
  var SAMPLE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 31, 64, 0, 11, 11];

  /** @param {string} id */
  function part(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {string} words */
  function stop(words) {
    part("progress").hidden = true;
    part("words").textContent = words;
  }

  part("title").textContent = document.title;
  var canRun = typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SAMPLE));
  if (!canRun || !document.createElement("canvas").getContext("webgl")) {
    part("needs").hidden = false;
    stop("");
  } else if (location.protocol === "file:") {
    stop("A browser does not run this from a folder. Put the folder on a web site, and open it there.");
  } else {
    var script = document.createElement("script");
    script.type = "module";
    script.src = new URL("start.js", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
    script.onerror = function () {
      stop("Part of this site could not be fetched. Check your connection, and reload the page.");
    };
    document.body.appendChild(script);
  }
})();
