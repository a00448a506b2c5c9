// @ts-check
// The functions that the other scripts share; globals.d.ts documents them. The build concatenates all scripts.
// Text reaches the page only through text nodes and attributes, never as HTML.

(() => {
  const root = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const locale = document.documentElement.lang;

  /** @type {typeof globalThis.entryUrl} */
  const entryUrl = (id) => new URL(`entries/${id}.html`, root).href;

  /** @type {typeof globalThis.say} */
  const say = (name, values = {}) => slovnik.text[name].replace(/\{(\w+)\}/g, (_, key) => String(values[key]));

  /** @type {Intl.NumberFormat[]} */
  const numberFormats = [];

  /** @type {typeof globalThis.formatNumber} */
  const formatNumber = (value, decimals = 0) => {
    numberFormats[decimals] ??= new Intl.NumberFormat(locale, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
    return value === null ? "—" : numberFormats[decimals].format(value).replace("-", "−");
  };

  /** @type {typeof globalThis.counted} */
  const counted = (count, name) =>
    `${formatNumber(count)} ${slovnik.counts[name][new Intl.PluralRules(locale).select(count)]}`;

  /** @type {typeof globalThis.element} */
  const element = (tag, attributes = {}, ...children) => {
    const node = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
      if (name.startsWith("on")) node.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
      else if (value !== false && value != null) node.setAttribute(name, String(value));
    }
    node.append(
      .../** @type {(Node | string)[]} */ (children.flat().filter((child) => child !== false && child != null)),
    );
    return node;
  };

  /** @type {typeof globalThis.entryLink} */
  const entryLink = (text, id, attributes = {}) =>
    element(id ? "a" : "span", { href: id ? entryUrl(id) : null, lang: slovnik.language, ...attributes }, text);

  /** @type {typeof globalThis.sortHeading} */
  const sortHeading = (label, direction, onclick, title) =>
    element(
      "th",
      { class: "n", scope: "col", "aria-sort": direction },
      element("button", { type: "button", title, onclick }, label),
    );

  /** @type {typeof globalThis.unaccented} */
  const unaccented = (text) =>
    text
      .toLowerCase()
      .normalize("NFD")
      .replaceAll("и\u0306", "й")
      .replace(/[\u0300-\u036f]/g, "");

  /** @type {Map<string, Promise<unknown>>} */
  const requests = new Map();
  /** @type {Map<string, (data: unknown) => void>} */
  const receivers = new Map();
  slovnik.receive = (name, data) => receivers.get(name)?.(data);

  /**
   * @template Data, Result
   * @param {string} name
   * @param {(data: Data) => Result} [parse]
   */
  function load(name, parse) {
    if (!requests.has(name)) {
      const response = new Promise((resolve, reject) => {
        receivers.set(name, resolve);
        const onerror = () => {
          requests.delete(name);
          reject(new Error(`${name}.js failed to load`));
        };
        document.head.append(element("script", { src: new URL(`${name}.js`, root), charset: "utf-8", onerror }));
      });
      requests.set(name, response.then(parse));
    }
    return /** @type {Promise<Result>} */ (requests.get(name));
  }

  /** @type {typeof globalThis.keepInAddress} */
  const keepInAddress = (values) => {
    const parameters = Object.entries(values).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
    const query = new URLSearchParams(parameters).toString();
    history.replaceState(history.state, "", query ? `?${query}` : location.pathname);
  };

  function toggleColorScheme() {
    const { dataset } = document.documentElement;
    const isDark = dataset.scheme ? dataset.scheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    dataset.scheme = isDark ? "light" : "dark";
    try {
      localStorage.scheme = dataset.scheme;
    } catch {
      // With storage disabled, the scheme applies to this page only.
    }
  }

  /** Applies the scheme that another page stored while this one was in the back-forward cache or in another tab. */
  function restoreColorScheme() {
    try {
      if (localStorage.scheme) document.documentElement.dataset.scheme = localStorage.scheme;
    } catch {
      // With storage disabled, there is no stored scheme.
    }
  }

  function markCurrentMenuLink() {
    for (const link of document.getElementById("menu")?.querySelectorAll("a") ?? []) {
      const directoryUrl = new URL(".", link.href).href;
      const isInSection = /\/(alphabet|tables|tree)\/$/.test(directoryUrl) && location.href.startsWith(directoryUrl);
      if (isInSection || link.pathname === location.pathname) link.setAttribute("aria-current", "page");
    }
  }

  Object.assign(globalThis, { root, locale, entryUrl, say, formatNumber, counted, element, entryLink, sortHeading });
  Object.assign(globalThis, { unaccented, load, keepInAddress });
  document.querySelector(".scheme")?.addEventListener("click", toggleColorScheme);
  addEventListener("pageshow", restoreColorScheme);
  addEventListener("storage", restoreColorScheme);
  markCurrentMenuLink();
})();
