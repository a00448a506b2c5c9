// What the other scripts share. The build joins them all, after the constants in `slovnik`.
// Text reaches the page only through text nodes and attributes, never as HTML.

const root = new URL("..", document.currentScript.src);
const locale = document.documentElement.lang;
const entryUrl = (id) => new URL(`entries/${id}.html`, root).href;
const say = (name, values = {}) => slovnik.text[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);

const numberFormats = [];
function formatNumber(value, decimals = 0) {
  numberFormats[decimals] ??= new Intl.NumberFormat(locale, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  return value === null ? "—" : numberFormats[decimals].format(value).replace("-", "−");
}

function counted(count, name) {
  return `${formatNumber(count)} ${slovnik.counts[name][new Intl.PluralRules(locale).select(count)]}`;
}

/** An attribute that is false, null or undefined is left out, and so is such a child. */
function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) made.setAttribute(name, value);
  }
  made.append(...children.flat().filter((child) => child !== false && child != null));
  return made;
}

function entryLink(text, id, attributes = {}) {
  return element(id ? "a" : "span", { href: id ? entryUrl(id) : null, lang: slovnik.language, ...attributes }, text);
}

function sortHeading(label, direction, onclick, meaning) {
  const button = element("button", { type: "button", title: meaning, onclick }, label);
  return element("th", { class: "n", scope: "col", "aria-sort": direction }, button);
}

/** As `unaccented` in alphabet.py. */
function unaccented(text) {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replaceAll("и\u0306", "й")
    .replace(/[\u0300-\u036f]/g, "");
}

// Data comes as scripts, since a page opened from a folder may not fetch.
const loads = new Map();
const receivers = new Map();
slovnik.receive = (name, data) => receivers.get(name)(data);

function load(name, prepare = (data) => data) {
  if (!loads.has(name)) {
    const received = new Promise((resolve, reject) => {
      receivers.set(name, resolve);
      const onerror = () => {
        loads.delete(name);
        reject(new Error(name));
      };
      document.head.append(element("script", { src: new URL(`${name}.js`, root), charset: "utf-8", onerror }));
    });
    loads.set(name, received.then(prepare));
  }
  return loads.get(name);
}

function keepInAddress(values) {
  const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value)).toString();
  history.replaceState(null, "", query ? `?${query}` : location.pathname);
}

document.querySelector(".scheme")?.addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const isDark = dataset.scheme ? dataset.scheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.scheme = isDark ? "light" : "dark";
  try {
    localStorage.scheme = dataset.scheme;
  } catch {
    // Storage may be switched off; the choice then lasts for this page.
  }
});

for (const link of document.querySelectorAll("#menu a")) {
  const folder = new URL(".", link.href).href;
  const isSection = /\/(alphabet|tables|tree)\/$/.test(folder) && location.href.startsWith(folder);
  if (isSection || link.pathname === location.pathname) link.setAttribute("aria-current", "page");
}
