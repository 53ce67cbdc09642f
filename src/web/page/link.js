// The part of the address after “#”: from=A&to=B&map=C&style=atlas.
import { mapIndex, rankedMaps, world } from "./data.js";
import { say } from "./words.js";

/** @import { ChartName } from "./data.js" */

/** @typedef {{from: number, to: number, map: number, style: ChartName}} Choices -1 for no map. */

const MAP_KEYS = /** @type {const} */ (["from", "to", "map"]);
const LONGEST_QUOTE = 80;

/**
 * By its id, or by a name that no other has.
 * @param {string} name
 */
function findNamedMap(name) {
    const namesakes = rankedMaps.filter((map) => world.maps[map].title === name);
    return mapIndex.get(name) ?? (namesakes.length === 1 ? namesakes[0] : -1);
}

/** Without a link, these are the choices that the page was exported with. */
export function readLink() {
    const parts = new URLSearchParams(
        location.hash.slice(1) || { from: world.from ?? "", to: world.to ?? "" },
    );
    /** @type {Choices} */
    const choices = { from: -1, to: -1, map: -1, style: world.style };
    /** @type {string[]} */
    const problems = [];
    for (const [name, value] of parts) {
        const key = MAP_KEYS.find((each) => each === name);
        if (name === "style" && (value === "graph" || value === "atlas")) {
            choices.style = value;
        } else if (!key) {
            const part = value ? `${name}=${value}` : name;
            problems.push(say("unknownPart", part.slice(0, LONGEST_QUOTE)));
        } else if (value !== "") {
            choices[key] = findNamedMap(value);
            if (choices[key] < 0) {
                problems.push(say("unknownMap", value.slice(0, LONGEST_QUOTE)));
            }
        }
    }
    return { choices, problems };
}

/** @param {Choices} choices */
export function writeLink(choices) {
    const parts = new URLSearchParams();
    for (const key of MAP_KEYS.filter((each) => choices[each] >= 0)) {
        parts.set(key, world.maps[choices[key]].id);
    }
    // An empty link would bring back the route that the page was exported with.
    if (choices.style !== world.style || (String(parts) === "" && world.from !== undefined)) {
        parts.set("style", choices.style);
    }
    history.replaceState(null, "", `#${parts}`);
}
