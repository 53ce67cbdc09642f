// Keeps the choices, and everything that shows them, in step.
import { world } from "./data.js";
import { fill, find, translateTemplate } from "./dom.js";
import { ZOOM_STRIDE } from "./gestures.js";
import { loadImages } from "./images.js";
import { readLink, writeLink } from "./link.js";
import { showDetails, showIndex, showTrip } from "./panels.js";
import { Picker } from "./picker.js";
import { findTrip } from "./trip.js";
import { Viewer } from "./viewer.js";
import { say } from "./words.js";

/** @import { Choices } from "./link.js" */

/** @type {Choices} */
let choices = { from: -1, to: -1, map: -1, style: world.style };

translateTemplate();
const viewer = new Viewer(
    { chart: world[world.style], trip: null, chosen: -1, from: -1, to: -1 },
    (map) => change({ map }),
);
const fromPicker = new Picker("from", (from) => change({ from }));
const toPicker = new Picker("to", (to) => change({ to }));
const searchPicker = new Picker("search", openMap);
const actions = { open: openMap, visit: viewer.visit.bind(viewer), change };

/** @param {Choices} wanted */
function apply(wanted) {
    const before = choices;
    const { from, to, map, style } = (choices = wanted);
    const trip = from >= 0 && to >= 0 ? findTrip(from, to) : null;
    const hasNewEnds = from !== before.from || to !== before.to;
    const hadFocus = find("details").contains(document.activeElement);
    viewer.subject = { chart: world[style], trip, chosen: map, from, to };
    fromPicker.show(from);
    toPicker.show(to);
    showTrip(choices, trip, actions);
    showDetails(map, actions);
    for (const name of ["graph", "atlas"]) {
        find(name).setAttribute("aria-pressed", String(name === style));
    }
    if (hadFocus) {
        find(map >= 0 ? "map-heading" : "picture").focus();
    }
    if (from >= 0 && to >= 0 && (hasNewEnds || (style !== before.style && map < 0))) {
        viewer.keepFramed("trip");
    } else if (style !== before.style && map >= 0) {
        viewer.visit(map);
    } else if (style !== before.style) {
        viewer.showAll();
    } else if (map >= 0) {
        viewer.reveal(map);
    }
    viewer.queueDraw();
}

/** @param {Partial<Choices>} changes */
function change(changes) {
    apply({ ...choices, ...changes });
    fill(find("problem"));
    document.body.classList.remove("is-typing");
    writeLink(choices);
}

/** @param {number} map */
function openMap(map) {
    change({ map });
    viewer.visit(map);
    find("map-heading").focus();
}

function followLink() {
    const { choices: wanted, problems } = readLink();
    // On a narrow screen the details would hide what is wrong.
    apply(problems.length > 0 ? { ...wanted, map: -1 } : wanted);
    fill(find("problem"), problems.join("\n"));
    if (choices.map >= 0 && !viewer.subject.trip) {
        viewer.visit(choices.map);
    }
}

/** @param {0 | 1} theme */
function showColours(theme) {
    const { style } = document.documentElement;
    for (const [name, colour] of Object.entries(world.palettes[theme])) {
        style.setProperty(`--${name}`, colour);
    }
    style.colorScheme = theme ? "dark" : "light";
}

/** @param {boolean} isDark */
function setDark(isDark) {
    viewer.theme = isDark ? 1 : 0;
    showColours(viewer.theme);
    find("dark").setAttribute("aria-pressed", String(isDark));
    viewer.queueDraw();
}

async function copyLink() {
    writeLink(choices);
    try {
        await navigator.clipboard.writeText(location.href);
        fill(find("copied"), say("copied"));
    } catch {
        fill(find("copied"), say("link", location.href));
    }
}

/** @param {KeyboardEvent} event */
function takeShortcut(event) {
    if (event.key === "Escape" && choices.map >= 0) {
        change({ map: -1 });
    } else if (event.key === "/" && !(event.target instanceof HTMLInputElement)) {
        event.preventDefault();
        searchPicker.input.focus();
    }
}

const buttons = {
    swap: () => change({ from: choices.to, to: choices.from }),
    clear: () => change({ from: -1, to: -1 }),
    copy: copyLink,
    print: () => print(),
    graph: () => change({ style: "graph" }),
    atlas: () => change({ style: "atlas" }),
    dark: () => setDark(viewer.theme === 0),
    fit: () => viewer.showAll(),
    "zoom-in": () => viewer.zoomBy(ZOOM_STRIDE),
    "zoom-out": () => viewer.zoomBy(1 / ZOOM_STRIDE),
};
for (const [id, action] of Object.entries(buttons)) {
    find(id).addEventListener("click", action);
}
// A phone's keyboard leaves room for the offers only if the picture makes way.
for (const { input } of [fromPicker, toPicker]) {
    input.addEventListener("click", () => document.body.classList.add("is-typing"));
    input.addEventListener("blur", () => document.body.classList.remove("is-typing"));
}
addEventListener("keydown", takeShortcut);
addEventListener("hashchange", followLink);
addEventListener("beforeprint", () => {
    showColours(0);
    viewer.drawPrintout();
});
addEventListener("afterprint", () => showColours(viewer.theme));

const darkness = matchMedia("(prefers-color-scheme: dark)");
darkness.addEventListener("change", () => setDark(darkness.matches));
setDark(world.isDark || darkness.matches);
fill(find("terms"), world.terms);
showIndex(actions);
followLink();
loadImages().then(() => {
    viewer.draw();
    performance.mark("ready");
});
