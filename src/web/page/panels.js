// The world in words: a route's steps, one map's details, and the index of maps.
import { rankedMaps, world } from "./data.js";
import { fill, find, make, makeButton, makeDot, makeSubtitle, makeWords } from "./dom.js";
import { nameOf, say, showWeight } from "./words.js";

/** @import { Portal } from "./data.js" */
/** @import { Choices } from "./link.js" */
/** @import { Trip } from "./trip.js" */

/**
 * @typedef {object} Actions
 * @property {(map: number) => void} open Shows a map's details, and goes to it.
 * @property {(map: number) => void} visit Only goes to it.
 * @property {(change: Partial<Choices>) => void} change
 */

/** @param {string | undefined} text */
function makeNote(text) {
    return text && make("span", { class: "note" }, text);
}

/** @param {Portal} portal */
function describePortal({ about, isGated, isDisabled }) {
    const text = isDisabled ? `${about} · ${say("disabled")}` : about;
    return make("span", { class: isGated ? "faint gated" : "faint" }, text);
}

/**
 * @param {number} thousandths
 * @param {string} [unit]
 */
function makeWeight(thousandths, unit) {
    const text = unit ? `${showWeight(thousandths)} ${unit}` : showWeight(thousandths);
    return make("data", { value: String(thousandths / 1000) }, text);
}

/**
 * @param {Choices} choices
 * @param {Trip | null} trip
 */
function summarise({ from, to }, trip) {
    if (from < 0 || to < 0) {
        return [make("p", { class: "faint hint" }, say("hint"))];
    }
    if (!trip) {
        const closed = [from, to].find((map) => world.maps[map].isDisabled);
        const sentence =
            closed === undefined
                ? say("noRoute", nameOf(from), nameOf(to))
                : say("closedEnd", nameOf(closed));
        return [make("p", { class: "trouble" }, sentence)];
    }
    const count = say(trip.steps.length === 1 ? "oneStep" : "steps", trip.steps.length);
    const way = make("span", { class: "way" }, `${nameOf(from)} → ${nameOf(to)}`);
    if (isCounted()) {
        return [way, make("data", { value: String(trip.weight / 1000) }, count)];
    }
    const unit = showWeight(trip.weight) === "1" ? world.unitOfOne : world.unit;
    return [way, makeWeight(trip.weight, unit), " ", count];
}

/** Whether a weight would say no more than the count of steps. */
function isCounted() {
    return world.model === "hops" && world.speed === undefined;
}

/**
 * @param {Choices} choices
 * @param {Trip | null} trip
 * @param {Actions} actions
 */
export function showTrip(choices, trip, actions) {
    const rows = trip?.maps.map((map, i) => {
        const step = i > 0 ? trip.steps[i - 1] : undefined;
        const portal = step && world.portals[step.portal];
        const badge = i === 0 ? say("start") : i === trip.steps.length ? say("goal") : String(i);
        const row = makeButton(
            { class: "row" },
            () => actions.visit(map),
            make("span", { class: "badge" }, badge),
            makeWords(
                map,
                portal ? describePortal(portal) : makeSubtitle(map),
                makeNote(portal?.note),
            ),
            step && !isCounted() && makeWeight(step.weight),
        );
        return make("li", portal ? { "data-portal": String(portal.id) } : {}, row);
    });
    fill(find("summary"), ...summarise(choices, trip));
    fill(find("steps"), ...(rows ?? []));
    find("sharing").hidden = !trip;
    fill(find("copied"));
}

/**
 * @param {number} map
 * @param {Actions} actions
 * @param {...import("./dom.js").Child} lines
 */
function makeMapRow(map, actions, ...lines) {
    const attributes = { class: "row", ...(map < 0 && { disabled: "" }) };
    const row = makeButton(
        attributes,
        () => actions.open(map),
        makeDot(map),
        makeWords(map, ...lines),
    );
    return make("li", {}, row);
}

/** @param {[string, string][] | undefined} fields */
function makeFields(fields) {
    const cells = fields?.flatMap(([key, text]) => [make("dt", {}, key), make("dd", {}, text)]);
    return cells && make("dl", {}, ...cells);
}

/**
 * The first door to a map; any others, and all their fields, unfold below it.
 * @param {Portal[]} portals
 * @param {Actions} actions
 */
function makeExit(portals, actions) {
    const doors = portals.filter(({ isFlank }) => !isFlank);
    const notes = new Set(portals.map(({ note }) => note));
    const row = makeMapRow(
        doors[0].to,
        actions,
        describePortal(doors[0]),
        ...[...notes].map(makeNote),
    );
    if (doors.length > 1 || portals.some(({ fields }) => fields)) {
        const summary = doors.length > 1 ? `${say("details")} · ×${doors.length}` : say("details");
        const lines = portals
            .filter(({ isFlank, fields }) => !isFlank || fields)
            .flatMap((portal) => [
                make("p", {}, describePortal(portal)),
                makeFields(portal.fields),
            ]);
        row.append(make("details", { class: "faint" }, make("summary", {}, summary), ...lines));
    }
    return row;
}

/**
 * @param {Portal[]} portals
 * @param {Actions} actions
 */
function listExits(portals, actions) {
    const rows = [...new Set(portals.map(({ to }) => to))].map((map) =>
        makeExit(
            portals.filter(({ to }) => to === map),
            actions,
        ),
    );
    return rows.length > 0
        ? make("ul", {}, ...rows)
        : make("p", { class: "faint" }, say("noExits"));
}

/**
 * @param {number} map
 * @param {Actions} actions
 */
export function showDetails(map, actions) {
    find("details").hidden = map < 0;
    document.body.classList.toggle("has-details", map >= 0);
    if (map < 0) {
        return;
    }
    const { title, marks, note, fields } = world.maps[map];
    const exits = world.portals.filter(({ from }) => from === map);
    const sources = new Set(world.portals.filter(({ to }) => to === map).map(({ from }) => from));
    [-1, ...exits.map(({ to }) => to)].forEach((other) => sources.delete(other));
    const close = makeButton(
        { id: "close", class: "icon", "aria-label": say("close"), title: say("close") },
        () => actions.change({ map: -1 }),
        find("clear").firstChild?.cloneNode(true),
    );
    const heading = make("h2", { id: "map-heading", tabindex: "-1" }, title);
    fill(
        find("details"),
        make("div", { class: "top" }, make("div", {}, heading, makeSubtitle(map, title)), close),
        marks.length > 0 &&
            make("ul", { class: "marks" }, ...marks.map((mark) => make("li", {}, mark))),
        make(
            "div",
            { class: "buttons" },
            makeButton({}, () => actions.change({ from: map, map: -1 }), say("fromHere")),
            makeButton({}, () => actions.change({ to: map, map: -1 }), say("toHere")),
        ),
        makeNote(note),
        ...world.notes.filter((each) => each.map === map).map(({ text }) => makeNote(text)),
        makeFields(fields),
        make("h3", {}, say("exits")),
        listExits(exits, actions),
        sources.size > 0 && make("h3", {}, say("entrances")),
        make("ul", {}, ...[...sources].map((other) => makeMapRow(other, actions))),
    );
    find("details").scrollTop = 0;
}

/**
 * Its rows are made when it is first opened.
 * @param {string | undefined} region
 * @param {number[]} maps
 * @param {Actions} actions
 */
function makeRegion(region, maps, actions) {
    const summary = make(
        "summary",
        { class: "row" },
        makeDot(maps[maps.length - 1]),
        make("span", { class: "words" }, region ?? say("noRegion")),
        make("span", { class: "faint" }, String(maps.length)),
    );
    const details = make("details", {}, summary);
    const addRows = () =>
        details.append(make("ul", {}, ...maps.map((map) => makeMapRow(map, actions))));
    details.addEventListener("toggle", addRows, { once: true });
    return details;
}

/** @param {Actions} actions */
export function showIndex(actions) {
    /** @type {Map<string | undefined, number[]>} */
    const regions = new Map();
    for (const map of rankedMaps) {
        const { region } = world.maps[map];
        const maps = regions.get(region) ?? [];
        regions.set(region, maps);
        maps.push(map);
    }
    const notes = world.notes.filter(({ map }) => map < 0);
    const collator = new Intl.Collator(undefined, { numeric: true });
    fill(
        find("index"),
        find("index-heading"),
        ...[...regions]
            .sort(([a], [b]) => (a && b ? collator.compare(a, b) : Number(!a) - Number(!b)))
            .map(([region, maps]) => makeRegion(region, maps, actions)),
        notes.length > 0 && make("h3", {}, say("notes")),
        ...notes.map(({ text }) => makeNote(text)),
    );
}
