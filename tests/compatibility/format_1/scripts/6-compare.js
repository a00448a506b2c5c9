// Two headwords side by side, from the files that compare.py writes.

const MAX_LOG_DICE = 14;
const COMPARED_ROWS = 15;
const SIDES = ["first", "second"];

/** `name` is an id, or else a word in any form. */
async function loadSketch(name, files) {
  const id = /^[a-z0-9-]+-[0-9a-f]{8}$/.test(name) ? name : (await search(name)).find((hit) => hit.isFull)?.entry.id;
  if (!id) return null;
  const { entries, groups, rows } = await load(`compare/${parseInt(id.slice(-4), 16) % files}`);
  const at = entries.findIndex(([own]) => own === id);
  const lines = rows
    .filter(([entry]) => entry === at)
    .map(([, group, word, wordId, frequency, score]) => ({
      relation: groups[group][0],
      label: groups[group][1],
      word,
      id: wordId,
      frequency,
      score,
    }));
  return at < 0 ? null : { id, text: entries[at][1], lines };
}

/** By relation, the fullest first: each collocate with its line in either sketch or both. */
function pairUp(sketches) {
  const relations = new Map();
  sketches.forEach(({ lines }, side) => {
    for (const line of lines) {
      // Two relations, or both sides of one, may read the same, as «and, or» does.
      if (!relations.has(line.label)) relations.set(line.label, new Map());
      const collocates = relations.get(line.label);
      const key = line.id || line.word;
      if (!collocates.has(key)) collocates.set(key, { word: line.word, id: line.id, lines: [] });
      collocates.get(key).lines[side] ??= line;
    }
  });
  const strength = ({ lines }) => (lines[0]?.score ?? 0) + (lines[1]?.score ?? 0);
  const groups = [...relations].map(([label, collocates]) => {
    const ranked = [...collocates.values()].sort((a, b) => strength(b) - strength(a));
    const having = (first, second) => ranked.filter(({ lines }) => !!lines[0] === first && !!lines[1] === second);
    return { label, columns: [having(true, false), having(true, true), having(false, true)] };
  });
  const fullness = ({ columns: [first, shared, second] }) =>
    3 * shared.length + Math.min(first.length, second.length) + (first.length + second.length) / 100;
  return groups.sort((a, b) => fullness(b) - fullness(a));
}

function collocateRow({ word, id, lines }) {
  const count = (side) => lines[side] && element("small", {}, formatNumber(lines[side].frequency));
  const bar = (side) =>
    lines[side] &&
    element("i", {
      class: SIDES[side],
      title: `logDice ${formatNumber(lines[side].score, 1)}`,
      style: `--a:${Math.max(0, (100 * lines[side].score) / MAX_LOG_DICE)}`,
    });
  return element("li", {}, entryLink(word, id), count(0), bar(0), bar(1), count(1));
}

function comparisonColumn(title, style, collocates) {
  const list = element("ul", {}, collocates.slice(0, COMPARED_ROWS).map(collocateRow));
  const rest = collocates.slice(COMPARED_ROWS);
  const onclick = ({ target }) => {
    list.append(...rest.map(collocateRow));
    target.remove();
  };
  const more = rest.length > 0 && element("button", { class: "button", onclick }, say("more", { count: rest.length }));
  return element("div", { class: style }, collocates.length > 0 && [element("h4", {}, title), list, more]);
}

function setUpComparison(box) {
  const [status, area] = [box.querySelector(":scope > .hint"), box.querySelector(".comparison")];
  const inputs = [...box.querySelectorAll("input")];
  const names = inputs.map((input) => new URLSearchParams(location.search).get(input.name) ?? "");
  const invitation = status.textContent;
  let latest = 0;

  async function draw() {
    const number = ++latest;
    const sketches = await Promise.all(names.map((name) => name && loadSketch(name, box.dataset.files))).catch(
      () => null,
    );
    if (number !== latest) return;
    area.replaceChildren();
    if (!sketches) return void (status.textContent = say("failed"));
    sketches.forEach((sketch, side) => sketch && (inputs[side].value = sketch.text));
    const bare = sketches.find((sketch) => sketch && !sketch.lines.length);
    const fault = sketches.includes(null) ? say("no_entry") : bare ? say("no_collocations", { word: bare.text }) : "";
    status.textContent = fault || (sketches.every(Boolean) ? say("compare_hint") : invitation);
    if (!sketches.every(Boolean)) return;
    const [first, second] = sketches.map(({ text, id }, side) => entryLink(text, id, { class: SIDES[side] }));
    const titles = [say("only", { word: sketches[0].text }), say("shared"), say("only", { word: sketches[1].text })];
    area.append(
      element("h2", {}, first, " — ", second),
      ...pairUp(sketches).map(({ label, columns }) =>
        element(
          "section",
          {},
          element("h3", {}, label),
          element(
            "div",
            { class: "sides" },
            columns.map((column, at) => comparisonColumn(titles[at], [SIDES[0], null, SIDES[1]][at], column)),
          ),
        ),
      ),
    );
  }

  inputs.forEach((input, side) =>
    suggestEntries(input, ({ id }) => {
      names[side] = id;
      keepInAddress({ a: names[0], b: names[1] });
      if (names[1 - side]) input.blur();
      else inputs[1 - side].focus();
      draw();
    }),
  );
  if (names[0] && !names[1]) inputs[1].focus();
  draw();
}

document.querySelectorAll(".compare").forEach(setUpComparison);
