// @ts-check
// An ARIA combobox that suggests entries and collocations as the reader types.

(() => {
  const NO_OPTION = -1;
  /** An equivalent or a synonym is indexed under the id of its entry, followed by this and its language code. */
  const ALIAS_SEPARATOR = "~";

  /** @type {(hit: SearchHit) => SearchOption} */
  const createOption = ({ entry, collocation }) => {
    const [id, language] = entry.id.split(ALIAS_SEPARATOR);
    const { text, label, forms } = entry;
    if (collocation) {
      const href = `${entryUrl(id)}#${collocation.id}`;
      return { id, language, text: collocation.text, note: say("in_entry", { word: text }), href };
    }
    if (!forms) return { id, language, text, note: label, href: entryUrl(id) };
    const note = say("pageless", { label, count: counted(entry.frequency, "times"), forms: forms.join(", ") });
    return { id, language, text, note, href: new URL(`tables/words.html?${new URLSearchParams({ text })}`, root).href };
  };

  /** Returns an option for each of `hits`, with the synonyms of the first after the leading full matches.
   * @type {(hits: SearchHit[]) => SearchOption[]} */
  const createOptions = (hits) => {
    const options = hits.map(createOption);
    // The entry of a phrase also shows the row of the collocation with the same text.
    const headwordRow =
      hits[0]?.isFull && hits.find((hit) => hit.collocation?.text === hits[0].entry.text)?.collocation;
    if (headwordRow) options[0].href += `#${headwordRow.id}`;
    const fullCount = [...hits, null].findIndex((hit) => !hit?.isFull);
    const synonyms = (fullCount ? hits[0].entry.synonyms : []).map(([text, id]) => ({
      id,
      text,
      note: say("synonym", { word: hits[0].entry.text }),
      href: entryUrl(id),
      isExpansion: true,
    }));
    options.splice(fullCount, 0, ...synonyms);
    return options.filter((option, index) => options.findIndex(({ href }) => href === option.href) === index);
  };

  /** @type {(query: string, hits: SearchHit[], missing: SearchResults["missing"]) => string} */
  const getMessage = (query, hits, missing) => {
    if (missing) {
      const message = say(`missing_${missing}`, { text: query });
      return hits.length ? `${message} ${say("alternatives")}` : message;
    }
    if (!hits.length) return say("nothing");
    return hits[0].cost >= TYPO || hits[0].isApproximate ? say("perhaps") : "";
  };

  /** @type {typeof globalThis.suggestEntries} */
  const suggestEntries = (input, onSelect, { entriesOnly = false } = {}) => {
    const label = input.ariaLabel ?? input.labels?.[0].textContent;
    const list = element("div", { role: "listbox", id: `results-${input.name}`, "aria-label": label });
    const message = element("p");
    const panel = element("div", { class: "results", hidden: "" }, message, list);
    const status = element("span", { class: "unseen", role: "status" });
    input.closest(".search")?.append(panel, status);
    const attributes = {
      role: "combobox",
      "aria-autocomplete": "list",
      "aria-controls": list.id,
      "aria-expanded": "false",
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
    };
    for (const [name, value] of Object.entries(attributes)) input.setAttribute(name, value);
    /** @type {SearchOption[]} */
    let options = [];
    let [activeIndex, latestRequestId, pendingUpdate] = [NO_OPTION, 0, Promise.resolve()];

    /** @param {boolean} isOpen */
    function renderPanel(isOpen) {
      panel.hidden = !isOpen;
      input.setAttribute("aria-expanded", String(isOpen && options.length > 0));
      for (const [index, option] of [...list.children].entries()) {
        option.setAttribute("aria-selected", String(index === activeIndex));
      }
      if (isOpen && options[activeIndex]) input.setAttribute("aria-activedescendant", list.children[activeIndex].id);
      else input.removeAttribute("aria-activedescendant");
    }

    /** @type {(option: SearchOption, event: MouseEvent | KeyboardEvent) => void} */
    const selectOption = (option, event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      renderPanel(false);
      onSelect(option);
    };

    /** @type {(option: SearchOption, index: number) => HTMLElement} */
    const renderOption = (option, index) =>
      element(
        "a",
        {
          role: "option",
          id: `${list.id}-${index}`,
          href: option.href,
          tabindex: -1,
          class: option.isExpansion && "expansion",
          onclick: (/** @type {MouseEvent} */ event) => selectOption(option, event),
        },
        element("span", { lang: option.language ?? slovnik.language }, option.text),
        " ",
        element("small", {}, option.note),
      );

    async function updateOptions() {
      const [query, requestId] = [input.value.trim(), ++latestRequestId];
      /** @type {SearchResults | null} */
      const results = query ? await search(query).catch(() => null) : [];
      if (requestId !== latestRequestId) return;
      const hits = (results ?? []).filter(
        (hit) => !(entriesOnly && (hit.collocation || hit.entry.forms || hit.entry.id.includes(ALIAS_SEPARATOR))),
      );
      const isEntryMissing =
        entriesOnly && (results?.missing || results?.[0]?.collocation || results?.[0]?.entry.forms);
      const missing = isEntryMissing ? "word" : results?.missing;
      options = createOptions(hits);
      // Enter must not open an alternative that the reader has not selected.
      activeIndex = missing ? NO_OPTION : 0;
      list.replaceChildren(...options.map(renderOption));
      message.textContent = results ? getMessage(query, hits, missing) : say("failed");
      [message.hidden, list.hidden] = [!message.textContent, !options.length];
      const isFound = options.length > 0 && !missing;
      status.textContent = isFound ? say("found", { count: options.length }) : query && message.textContent;
      renderPanel(query !== "" && document.activeElement === input);
    }

    /** @param {KeyboardEvent} event */
    async function handleKey(event) {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (event.isComposing) return;
      if (step && options.length) {
        event.preventDefault();
        if (activeIndex === NO_OPTION) activeIndex = step > 0 ? 0 : options.length - 1;
        else if (!panel.hidden) activeIndex = (activeIndex + step + options.length) % options.length;
        renderPanel(true);
        list.children[activeIndex].scrollIntoView({ block: "nearest" });
      } else if (event.key === "Enter") {
        event.preventDefault();
        await pendingUpdate;
        if (options[activeIndex]) selectOption(options[activeIndex], event);
      } else if (event.key === "Escape" && !panel.hidden) {
        event.preventDefault();
        renderPanel(false);
      }
    }

    function requestUpdate() {
      pendingUpdate = updateOptions();
    }

    panel.addEventListener("mousedown", (event) => event.preventDefault());
    input.addEventListener("input", requestUpdate);
    // A failed preload is retried, and reported, by the first search.
    input.addEventListener("focus", () => (input.value ? requestUpdate() : load("search/keys").catch(() => {})));
    input.addEventListener("blur", () => renderPanel(false));
    input.addEventListener("keydown", handleKey);
  };

  /** @param {HTMLInputElement} input */
  function setUpSearchField(input) {
    const initialQuery = new URLSearchParams(location.search).get("q");
    suggestEntries(input, ({ href }) => location.assign(href));
    input.value ||= initialQuery ?? "";
    // The reader may have started typing before this script loaded.
    if (document.activeElement === input) input.dispatchEvent(new Event("input"));
    else if (initialQuery !== null) input.focus();
    document.addEventListener("keydown", (event) => {
      const target = /** @type {Element} */ (event.target);
      if (event.key === "/" && !target.closest("input, textarea, select, [contenteditable]")) {
        event.preventDefault();
        input.select();
        input.focus();
      }
    });
  }

  const searchField = document.querySelector(".top .search input");
  Object.assign(globalThis, { suggestEntries, searchField });
  if (searchField instanceof HTMLInputElement) setUpSearchField(searchField);
})();
