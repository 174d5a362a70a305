// The page of `holsum serve`. It holds the documents, and asks the JSON interface about them.

const LIMIT = Number(document.querySelector("main").dataset.limit);
const LENGTHS = [20, 30, 40, 50, 60, 80, 100, 125, 150, 200, 250, 300, 400, 500, 750, 1000];
const MAIN_ROLES = ["prose", "abstract", "item", "title", "heading"];
const TYPING_PAUSE_MILLISECONDS = 300;

let files = []; // Each has a `name`, its `documents` and the `notes` from reading it.
let source = null; // The `documents`, with what `api/split` says of them.
let summary = null;
let lengths = LENGTHS;
let chosenLength = null; // Null until the slider is moved.
let tables = []; // Files that wait for the name of a column.
let refusals = []; // Why files of the latest drop could not be read.

const idOf = (sentence) => `s${sentence.document}-${sentence.index}`;
const tooLarge = (name) => new Error(`${name}: more than ${LIMIT / 1e6} MB; send less at a time`);

// ---- Asking the server

async function post(path, data) {
  const body = data instanceof FormData ? data : new Blob([JSON.stringify(data)], { type: "application/json" });
  if (body.size > LIMIT) throw tooLarge("The text");
  const response = await fetch(`api/${path}`, { method: "POST", body }).catch(() => {
    throw new Error("The server does not answer; check that it is running");
  });
  const result = await response.json().catch(() => ({ error: `The server failed (${response.status})` }));
  if (!response.ok) throw new Error(result.error);
  return result;
}

const stale = { files: [], source: false, summary: false };
let working = false;

/** Bring the page up to date. Requests go one at a time, and only for the latest state. */
async function update(changed) {
  Object.assign(stale, changed);
  if (working) return;
  working = true;
  document.body.classList.add("working");
  let failure = null;
  while (stale.files.length || stale.source || stale.summary) {
    try {
      if (stale.files.length) await readFile(stale.files.shift());
      else if (stale.source) await loadSource();
      else await loadSummary();
      failure = null;
    } catch (error) {
      failure = error.message;
    }
  }
  byId("error").textContent = (failure ? [...refusals, failure] : refusals).join(" ");
  byId("table").hidden = !tables.length;
  document.body.classList.remove("working");
  working = false;
}

async function readFile({ file, column }) {
  const query = column ? `?column=${encodeURIComponent(column)}` : "";
  try {
    if (file.size > LIMIT) throw tooLarge(file.name);
    const form = new FormData();
    form.append("files", file);
    files.push(Object.assign(await post(`read${query}`, form), { name: file.name }));
    stale.source = true;
  } catch (error) {
    if (column || error.message.includes("--column")) tables.push(file);
    refusals.push(`${error.message.replace("with --column", "below")}.`);
  }
}

async function loadSource() {
  stale.source = stale.summary = false;
  showFiles();
  const text = byId("text").value;
  const pasted = text.trim() ? [{ name: "Pasted text", text }] : [];
  const documents = pasted.concat(...files.map((file) => file.documents));
  source = null;
  try {
    if (!documents.length) return;
    const split = await post("split", { documents, language: byId("language").value || null });
    source = Object.assign(split, { documents });
  } finally {
    showSource();
  }
  await loadSummary();
  showKeywords((await post("keywords", { documents, language: source.language })).keywords);
}

async function loadSummary() {
  stale.summary = false;
  if (!source) return;
  const query = byId("question").value.trim();
  const request = { documents: source.documents, language: source.language, words: lengths[byId("length").value] };
  summary = await post("summarize", Object.assign(request, query ? { method: "answer", query } : {}));
  showSummary();
}

// ---- Showing the source

function showFiles() {
  const items = files.map((file) => {
    const remove = element("button", { className: "quiet" }, "Remove", element("span", { className: "unseen" }, ` ${file.name}`));
    remove.onclick = () => {
      files = files.filter((other) => other !== file);
      update({ source: true });
    };
    return element("li", {}, element("bdi", {}, file.name), remove);
  });
  fill(byId("files"), items);
  byId("text").hidden = files.length > 0 && !byId("text").value;
  byId("clear").hidden = !files.length && !byId("text").value;
}

function showSource() {
  document.body.classList.toggle("loaded", source !== null);
  byId("result").hidden = byId("source").hidden = !source;
  const options = Array.from(byId("language").options);
  const found = source && !byId("language").value && options.find((option) => option.value === source.language);
  options[0].textContent = found ? `${found.textContent} (detected)` : "Detect the language";
  for (const id of ["summary", "keywords", "source"]) fill(byId(id), []);
  if (!source) return;

  const articles = source.documents.map(({ name }, number) => {
    const label = source.documents.length > 1 ? [element("h2", {}, element("bdi", {}, name))] : [];
    return element("article", { lang: source.language, dir: source.directions[number] }, ...label);
  });
  let before = {};
  let paragraph;
  for (const sentence of source.sentences) {
    const article = articles[sentence.document];
    const turns = sentence.page && (sentence.page !== before.page || sentence.document !== before.document);
    if (turns) article.append(element("div", { className: "page", lang: "en" }, `Page ${sentence.page}`));
    if (turns || sentence.opens_paragraph) {
      paragraph = article.appendChild(element("p", { className: MAIN_ROLES.includes(sentence.role) ? sentence.role : "apart" }));
      if (sentence.speaker) paragraph.append(element("bdi", { className: "tag" }, sentence.speaker), " ");
    }
    paragraph.append(element("span", { id: idOf(sentence) }, sentence.text), " ");
    before = sentence;
  }
  fill(byId("source"), articles);
  source.byId = new Map(source.sentences.map((sentence) => [idOf(sentence), sentence]));
  source.words = source.sentences.reduce((sum, sentence) => sum + sentence.words, 0);
  const prose = source.sentences.filter((sentence) => sentence.role === "prose");
  source.hasPlaces = new Set(prose.map(placeOf)).size > 1 || source.sentences.some((sentence) => sentence.page);
  setUpSlider();
}

/** Offer the lengths that suit the text, and start at a fifth of it, within reason. */
function setUpSlider() {
  lengths = LENGTHS.filter((length, at) => at < 2 || LENGTHS[at - 1] < source.words * 0.6);
  const wanted = chosenLength || Math.min(Math.max(source.words / 5, 40), 150);
  const step = lengths.findIndex((length) => length >= wanted);
  Object.assign(byId("length"), { max: lengths.length - 1, value: step < 0 ? lengths.length - 1 : step });
}

// ---- Showing the summary

/** Return where a sentence stands: its file if there are several, then its page and section. */
function placeOf(sentence) {
  const name = source.documents.length > 1 && source.documents[sentence.document].name;
  return [name, source.byId.get(idOf(sentence)).place].filter(Boolean).join(", ");
}

const summaryLines = () => summary.text.split("\n").map((line) => (summary.truncated ? `${line}…` : line));

function showSummary() {
  for (const mark of byId("source").querySelectorAll("mark")) mark.replaceWith(mark.textContent);
  const lines = summaryLines();
  const places = summary.sentences.map(placeOf);
  const items = summary.sentences.map((sentence, at) => {
    const place = places[at];
    const mark = element("mark", { tabIndex: -1, title: place }, byId(idOf(sentence)).textContent);
    fill(byId(idOf(sentence)), [mark]);
    const link = element("a", { href: `#${idOf(sentence)}`, lang: source.language, dir: source.directions[sentence.document] }, lines[at]);
    // A place is named once, after the last sentence from it.
    if (source.hasPlaces && place && place !== places[at + 1]) {
      link.append(" ", element("bdi", { className: "tag" }, place));
    }
    link.onclick = (event) => {
      event.preventDefault();
      // Where the source is below the summary, the back button returns here.
      if (byId("source").offsetLeft === byId("result").offsetLeft) history.pushState(null, "");
      mark.focus({ preventScroll: true });
      mark.scrollIntoView({ block: "center" });
    };
    return element("li", {}, link);
  });
  fill(byId("summary"), items);

  const asked = lengths[byId("length").value];
  const words = summary.truncated ? asked : summary.sentences.reduce((sum, s) => sum + source.byId.get(idOf(s)).words, 0);
  byId("size").textContent = `${words} of ${source.words.toLocaleString("en")} words`;
  byId("length").setAttribute("aria-valuetext", `At most ${asked} words`);
  byId("result-title").textContent = summary.method === "answer" ? "Answer" : "Summary";
  byId("cite").parentNode.hidden = !source.hasPlaces;
  const cut = summary.truncated ? ["The sentence was cut to fit. Choose a greater length."] : [];
  const notes = cut.concat(...files.map((file) => file.notes), source.notes, summary.notes);
  byId("notes").textContent = Array.from(new Set(notes)).join(" ");
}

function showKeywords(keywords) {
  const items = keywords.map(({ text }) => {
    const button = element("button", { title: "Ask about this" }, text);
    button.onclick = () => {
      byId("question").value = byId("question").value === text ? "" : text;
      update({ summary: true });
    };
    return element("li", {}, button);
  });
  Object.assign(byId("keywords"), { lang: source.language, dir: source.directions[0] });
  fill(byId("keywords"), items);
  byId("phrases").hidden = !items.length;
}

/** Put a text on the clipboard, and tell whether the browser allowed it. */
function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text).then(() => true, () => false);
  // That interface is missing on a network without TLS.
  const field = document.body.appendChild(element("textarea", { className: "unseen", value: text }));
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  return copied;
}

byId("copy").onclick = async () => {
  const lines = summaryLines().map((line, at) => {
    const place = source.hasPlaces && byId("cite").checked && placeOf(summary.sentences[at]);
    return place ? `${line} [${place}]` : line;
  });
  byId("copy").textContent = (await copy(lines.join("\n"))) ? "Copied" : "Failed";
  setTimeout(() => (byId("copy").textContent = "Copy"), 1500);
};

// ---- Input

function afterTyping(changed) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => update(changed), TYPING_PAUSE_MILLISECONDS);
  };
}

function addFiles(added, column) {
  const uploads = Array.from(added, (file) => ({ file, column }));
  refusals = [];
  tables = [];
  update({ files: [...stale.files, ...uploads] });
}

byId("text").oninput = afterTyping({ source: true });
byId("question").oninput = afterTyping({ summary: true });
byId("language").onchange = () => update({ source: true });
byId("length").oninput = () => {
  chosenLength = lengths[byId("length").value];
  update({ summary: true });
};
byId("choose").onchange = (event) => {
  addFiles(event.target.files);
  event.target.value = "";
};
byId("table").onsubmit = (event) => {
  event.preventDefault();
  addFiles(tables, byId("column").value);
};
byId("clear").onclick = () => {
  files = [];
  refusals = [];
  tables = [];
  chosenLength = null;
  byId("text").value = byId("question").value = byId("language").value = "";
  update({ files: [], source: true });
  byId("text").hidden = false;
  byId("text").focus();
};

addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  byId("drop").hidden = false;
});
addEventListener("dragleave", (event) => {
  if (!event.relatedTarget) byId("drop").hidden = true;
});
addEventListener("drop", (event) => {
  byId("drop").hidden = true;
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  addFiles(event.dataTransfer.files);
});

update({ source: true }); // The browser may have restored the text after a reload.
