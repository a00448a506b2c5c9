// A field that suggests entries as the reader types: a combobox, in the terms of ARIA.

/** The entries that the query names in full, then the synonyms of the first, then the rest. */
function suggestions(hits) {
  const option = ({ entry, partner }) => ({
    id: entry.id,
    text: entry.text,
    note: partner ? say("with", { word: partner.text }) : entry.label,
    href: entryUrl(entry.id) + (partner ? `#with=${partner.id}` : ""),
  });
  const full = hits.filter((hit) => hit.isFull);
  const synonyms = (full[0]?.entry.synonyms ?? []).map(([text, id]) => ({
    id,
    text,
    note: say("synonym", { word: full[0].entry.text }),
    href: entryUrl(id),
    isExpansion: true,
  }));
  const options = [...full.map(option), ...synonyms, ...hits.filter((hit) => !hit.isFull).map(option)];
  return options.filter((one, at) => options.findIndex(({ id }) => id === one.id) === at);
}

/** Calls `choose` with {id, text, href}. */
function suggestEntries(input, choose) {
  const list = element("div", {
    role: "listbox",
    id: `results-${input.name}`,
    "aria-label": input.ariaLabel ?? input.labels[0].textContent,
  });
  const message = element("p");
  const panel = element(
    "div",
    { class: "results", hidden: "", onmousedown: (event) => event.preventDefault() },
    message,
    list,
  );
  const status = element("span", { class: "unseen", role: "status" });
  input.closest(".search").append(panel, status);
  const attributes = {
    role: "combobox",
    "aria-autocomplete": "list",
    "aria-controls": list.id,
    "aria-expanded": false,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
  };
  for (const [name, value] of Object.entries(attributes)) input.setAttribute(name, value);
  let [options, active, latest, pending] = [[], 0, 0, null];

  function show(isOpen) {
    panel.hidden = !isOpen;
    input.setAttribute("aria-expanded", isOpen && options.length > 0);
    [...list.children].forEach((option, at) => option.setAttribute("aria-selected", at === active));
    if (isOpen && options.length) input.setAttribute("aria-activedescendant", list.children[active].id);
    else input.removeAttribute("aria-activedescendant");
  }

  function pick(option, event) {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    show(false);
    choose(option);
  }

  async function update() {
    const [query, number] = [input.value, ++latest];
    const hits = query.trim() ? await search(query).catch(() => null) : [];
    if (number !== latest) return;
    [options, active] = [suggestions(hits ?? []), 0];
    list.replaceChildren(
      ...options.map((option, at) =>
        element(
          "a",
          {
            role: "option",
            id: `${list.id}-${at}`,
            href: option.href,
            tabindex: -1,
            class: option.isExpansion && "expansion",
            onclick: (event) => pick(option, event),
          },
          element("span", { lang: slovnik.language }, option.text),
          " ",
          element("small", {}, option.note),
        ),
      ),
    );
    message.textContent = !hits
      ? say("failed")
      : !hits.length
        ? say("nothing")
        : hits[0].cost >= TYPO
          ? say("perhaps")
          : "";
    [message.hidden, list.hidden] = [!message.textContent, !options.length];
    status.textContent = options.length ? say("found", { count: options.length }) : query.trim() && message.textContent;
    show(query.trim() !== "" && document.activeElement === input);
  }

  input.addEventListener("input", () => (pending = update()));
  input.addEventListener("focus", () => (input.value ? (pending = update()) : load("search/keys").catch(() => {})));
  input.addEventListener("blur", () => show(false));
  input.addEventListener("keydown", async (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step && options.length) {
      event.preventDefault();
      if (!panel.hidden) active = (active + step + options.length) % options.length;
      show(true);
      list.children[active].scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter") {
      event.preventDefault();
      await pending;
      if (options.length) pick(options[active], event);
    } else if (event.key === "Escape" && !panel.hidden) {
      event.preventDefault();
      show(false);
    }
  });
}

const searchField = document.querySelector(".top .search input");
if (searchField) {
  suggestEntries(searchField, ({ href }) => location.assign(href));
  searchField.value ||= new URLSearchParams(location.search).get("q") ?? "";
  // The reader may have begun to type before this script came.
  if (document.activeElement === searchField) searchField.dispatchEvent(new Event("input"));
  else if (new URLSearchParams(location.search).has("q")) searchField.focus();
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.target.closest("input, textarea, select, [contenteditable]")) {
      event.preventDefault();
      searchField.select();
      searchField.focus();
    }
  });
}
