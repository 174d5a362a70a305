// The speakers' page. Each tap goes first to the browser's storage, and then to the server if there
// is one. The address's fragment names the view, so that reloading and the back button work.

const study = JSON.parse(byId("study").textContent);
const offline = study.texts !== null;
const LONG_PAUSE_SECONDS = 180;
const RETRY_MILLISECONDS = 3000;
const TOO_LONG = 1.5;

// ---- Words

let digits = { format: String };
try {
  digits = new Intl.NumberFormat(study.wording.language);
} catch (notALanguageCode) {
  // Plain digits will do.
}

/** Return a phrase with its placeholders filled. A name is isolated from the phrase's direction. */
function say(key, values) {
  return study.wording[key].replace(/\{(\w+)\}/g, (_, name) =>
    typeof values[name] === "number" ? digits.format(values[name]) : `\u2068${values[name]}\u2069`,
  );
}

function warn(key) {
  const words = key ? say(key) : "";
  if (byId("trouble").textContent !== words) byId("trouble").textContent = words;
}

// ---- What this device remembers
// A person has a key, a name, `answers` in the order of reading, and by text number the texts'
// `titles` and the revisions that the server has `acknowledged`.

const STORAGE = `holsum ${study.fingerprint} ${offline ? "page" : "server"}`;
let device = { current: null, people: {} };
let unsavedFile = false;
let storageWorks = true;

const me = () => device.people[device.current];
const answerTo = (number, person = me()) => person.answers.find((answer) => answer.text === number);

function recall() {
  try {
    device = JSON.parse(localStorage.getItem(STORAGE)) || device;
  } catch (blocked) {
    storageWorks = false;
  }
}

function remember() {
  try {
    localStorage.setItem(STORAGE, JSON.stringify(device));
  } catch (blockedOrFull) {
    storageWorks = false;
    if (offline) warn("no_storage");
  }
}

/** Make someone the current person, with the answers that came from a server or a file. */
function become(key, name, answers) {
  device.people[key] = device.people[key] || { key, name, answers: [], titles: {}, acknowledged: {} };
  device.current = key;
  merge(me(), answers);
}

/** Keep the later revision of each answer, and tell whether anything changed. */
function merge(person, answers) {
  let changed = false;
  for (const answer of answers) {
    const known = answerTo(answer.text, person);
    if (known && known.revision >= answer.revision) continue;
    if (known) Object.assign(known, answer);
    else person.answers.push(answer);
    changed = true;
  }
  remember();
  return changed;
}

function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// ---- Where texts come from and answers go

async function request(method, path, key, body) {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), 30000);
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${key}` };
  const response = await fetch(path, { method, headers, body: JSON.stringify(body), signal: timeout.signal });
  if (!response.ok) throw Object.assign(new Error(response.statusText), { status: response.status });
  return response.json();
}

const unsent = (person) =>
  person.answers.filter((answer) => answer.revision > (person.acknowledged[answer.text] || 0));
const waiting = () => Object.values(device.people).filter((person) => unsent(person).length);

async function send(person, answers) {
  const stored = await request("PUT", "answers", person.key, { name: person.name, answers });
  person = device.people[person.key]; // Another tab may have replaced it meanwhile.
  for (const answer of stored) person.acknowledged[answer.text] = answer.revision;
  if (merge(person, stored)) showChoices();
}

let sending = false;

/** Send whatever the server lacks, and keep trying until it has it all. */
async function sendChanges() {
  if (offline || sending || !waiting().length) return;
  sending = true;
  byId("saved").textContent = say("saving");
  await persist(async () => {
    for (let person; (person = waiting()[0]); ) await send(person, unsent(person));
  });
  sending = false;
  byId("saved").textContent = say("saved");
}

/** Repeat a piece of work with the server until it succeeds, with a warning meanwhile. */
async function persist(work) {
  for (;;) {
    try {
      const result = await work();
      if (!offline) warn(null);
      return result;
    } catch (lostConnection) {
      warn("no_connection");
      await new Promise((resume) => {
        setTimeout(resume, RETRY_MILLISECONDS);
        addEventListener("online", resume, { once: true });
      });
    }
  }
}

/** Fetch what a person has done on any device. A key that the server lacks is passed over. */
async function fetchPerson(key) {
  try {
    const person = await request("GET", "person", key);
    become(key, person.name, person.answers);
    // A study that was restored from a backup acknowledges less, and so is sent the rest again.
    me().acknowledged = {};
    for (const answer of person.answers) me().acknowledged[answer.text] = answer.revision;
    Object.assign(me().titles, person.titles);
    remember();
  } catch (error) {
    if (error.status !== 401) throw error;
    if (device.people[key]) device.people[key].acknowledged = {};
  }
}

const texts = new Map((study.texts || []).map((text) => [text.number, text]));

async function textNumbered(number) {
  if (!texts.has(number)) texts.set(number, await persist(() => request("GET", `texts/${number}`, me().key)));
  return texts.get(number);
}

/** Return the number of the text to read next, or null. */
async function nextNumber() {
  if (!offline) {
    return persist(async () => {
      await send(me(), unsent(me()));
      return (await request("POST", "next", me().key)).number;
    });
  }
  const unfinished = me().answers.find((answer) => !answer.done);
  if (unfinished) return unfinished.text;
  // Copies of the page can't hear of each other. So among texts in equal need, each person starts
  // at a place that their key picks.
  const answers = [].concat(...Object.values(device.people).map((person) => person.answers));
  const done = answers.filter((answer) => answer.done && answer.chosen.length);
  const readers = (text) => text.readers + done.filter((answer) => answer.text === text.number).length;
  const place = (text) => (text.number + parseInt(me().key.slice(0, 6), 16)) % texts.size;
  const unread = study.texts.filter((text) => !answerTo(text.number));
  unread.sort((a, b) => readers(a) - readers(b) || place(a) - place(b));
  return unread.length ? unread[0].number : null;
}

// ---- Reading a text

let shown = null;
let lastTap = 0;

function change(fields) {
  const answer = answerTo(shown.number);
  const seconds = Math.min((performance.now() - lastTap) / 1000, LONG_PAUSE_SECONDS);
  lastTap = performance.now();
  Object.assign(answer, fields, {
    seconds: answer.seconds + Math.round(seconds),
    revision: Math.max(Date.now(), answer.revision + 1),
  });
  unsavedFile = offline;
  remember();
  showChoices();
  sendChanges();
}

const boxes = () => Array.from(byId("sentences").querySelectorAll("input"));

function showText(text) {
  shown = text;
  lastTap = performance.now();
  me().titles[text.number] = text.title;
  remember();
  byId("text-number").textContent = say("text", { number: me().answers.indexOf(answerTo(text.number)) + 1 });
  byId("question").hidden = !text.query;
  byId("query").textContent = text.query;
  for (const id of ["sentences", "extract"]) Object.assign(byId(id), { lang: text.language, dir: text.direction });
  const rows = text.units.map((unit) => {
    const className = `sentence${unit.heading ? " heading" : ""}${unit.opens_paragraph ? " opens" : ""}`;
    return element("label", { className }, element("input", { type: "checkbox" }), element("span", {}, unit.text));
  });
  fill(byId("sentences"), rows);
  showSummary(false);
  showChoices();
  showView("reading");
}

function showChoices() {
  if (!shown || !me() || !answerTo(shown.number)) return;
  const { chosen } = answerTo(shown.number);
  boxes().forEach((box, number) => (box.checked = chosen.includes(number)));
  fill(byId("extract"), chosen.map((number) => element("p", {}, shown.units[number].text)));
  byId("empty").hidden = chosen.length > 0;

  const count = chosen.reduce((sum, number) => sum + shown.units[number].length, 0);
  const long = count > TOO_LONG * shown.target;
  const length = say(study.measure, { count, target: shown.target });
  byId("length").textContent = long ? `${length} – ${say("too_long")}` : length;
  Object.assign(byId("meter"), { max: shown.target, value: count });
  byId("panel").classList.toggle("long", long);
  byId("next").textContent = say(chosen.length ? "next" : "skip");
  byId("next").classList.toggle("primary", chosen.length > 0);
}

function showSummary(open) {
  byId("panel").classList.toggle("open", open);
  byId("toggle").setAttribute("aria-expanded", open);
}

byId("toggle").onclick = () => showSummary(!byId("panel").classList.contains("open"));

byId("sentences").onchange = () =>
  change({ chosen: boxes().map((box, number) => (box.checked ? number : -1)).filter((number) => number >= 0) });

byId("sentences").onkeydown = (event) => {
  const all = boxes();
  const at = all.indexOf(event.target);
  const box = all[{ ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: all.length - 1 }[event.key]];
  if (box) box.focus();
  if (event.key === "Enter") event.target.click();
  if (box || event.key === "Enter") event.preventDefault();
};

let goingOn = false;

async function goOn() {
  if (goingOn) return;
  goingOn = true;
  const number = await nextNumber();
  goingOn = false;
  if (number !== null) merge(me(), [{ text: number, chosen: [], done: false, seconds: 0, revision: 0 }]);
  navigate(number === null ? "thanks" : number);
}

byId("next").onclick = (event) => {
  if (event.detail > 1) return; // The second tap of a double one would skip the next text.
  change({ done: true });
  goOn();
};

// ---- The list of texts, and the way in

function showList(finished) {
  byId("greeting").textContent = say(finished ? "thanks" : "hello", { name: me().name });
  byId("go-on").hidden = finished;
  const items = me().answers.map((answer) => {
    const state = !answer.done ? "unfinished" : answer.chosen.length ? "done" : "skipped";
    const name = offline ? texts.get(answer.text).title : me().titles[answer.text] || "…";
    const title = element("span", { className: "title" }, element("bdi", {}, name));
    const tag = element("span", { className: `tag ${state}` }, say(state));
    return element("li", {}, element("a", { href: `#${answer.text}` }, title, tag));
  });
  fill(byId("texts"), items);
  if (!offline) {
    const href = `${location.origin}${location.pathname}#me=${me().key}`;
    Object.assign(byId("own-link"), { href, textContent: href });
  }
  showView("list");
}

function showView(name) {
  for (const view of ["welcome", "reading", "list"]) byId(view).hidden = view !== name;
  byId(name).querySelector("h1").focus();
  scrollTo(0, 0);
}

function navigate(view) {
  if (location.hash === `#${view}`) route();
  else location.hash = view;
}

async function route() {
  const view = location.hash.slice(1);
  if (view.startsWith("me=") && !offline) {
    // The key leaves the address at once, since people pass on the address that they see.
    history.replaceState(null, "", "#texts");
    await persist(() => fetchPerson(view.slice(3)));
    return route();
  }
  if (!me()) return showView("welcome");
  if (!answerTo(Number(view))) return showList(view === "thanks");
  const text = await textNumbered(Number(view));
  if (location.hash === `#${view}` && me()) showText(text);
}

byId("join").onsubmit = async (event) => {
  event.preventDefault();
  const name = byId("name").value.normalize().trim();
  // On a shared device, the same name again is the same person.
  const known = Object.values(device.people).find((person) => person.name.toLowerCase() === name.toLowerCase());
  become(known ? known.key : newKey(), name, []);
  if (known && known.answers.length) navigate("texts");
  else goOn();
};

byId("go-on").onclick = goOn;

byId("other-person").onclick = () => {
  device.current = null;
  remember();
  byId("name").value = "";
  route();
};

if (offline) {
  byId("save-file").onclick = () => {
    const { key, name, answers } = me();
    const file = { format: study.format, study: study.fingerprint, title: study.title, key, name, answers };
    const href = URL.createObjectURL(new Blob([JSON.stringify(file)], { type: "application/json" }));
    const link = document.body.appendChild(element("a", { href, download: `${study.title}-${name}.json` }));
    link.click();
    link.remove();
    unsavedFile = false;
  };
  byId("open-file").onchange = async (event) => {
    const file = await new Response(event.target.files[0]).json().catch(() => null);
    event.target.value = "";
    if (!file || file.study !== study.fingerprint) return warn("wrong_file");
    warn(null);
    become(file.key, file.name, file.answers);
    navigate("texts");
  };
}

addEventListener("hashchange", route);
addEventListener("storage", (event) => {
  if (event.key !== STORAGE) return;
  const before = device.current;
  recall();
  if (device.current === before) showChoices();
  else route();
});
addEventListener("beforeunload", (event) => {
  if (!storageWorks && (unsavedFile || (!offline && waiting().length))) event.preventDefault();
});

async function start() {
  recall();
  if (me() && !offline) await persist(() => fetchPerson(device.current));
  sendChanges();
  route();
}

start();
