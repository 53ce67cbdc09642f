// What the page says, in the language that it was exported in.
import { world } from "./data.js";

/**
 * @param {string} key From web/words.c.
 * @param {...(string | number)} values For its `%s`, `%u` or `%2$s`.
 */
export function say(key, ...values) {
    const pattern = world.words[key];
    if (pattern === undefined) {
        throw new Error(`No words for ${key}`);
    }
    let next = 0;
    return pattern.replace(/%(?:(\d)\$)?[su]/g, (_, /** @type {string | undefined} */ place) =>
        String(values[place ? Number(place) - 1 : next++]),
    );
}

/** @type {Map<string, number>} */
const titleCounts = new Map();
for (const { title } of world.maps) {
    titleCounts.set(title, (titleCounts.get(title) ?? 0) + 1);
}

/**
 * Its title, and its id if another map has that title too.
 * @param {number} map
 */
export function nameOf(map) {
    if (map < 0) {
        return say("missing");
    }
    const { id, title } = world.maps[map];
    return titleCounts.get(title) === 1 ? title : `${title} (${id})`;
}

/** @param {number} seconds */
function spellTime(seconds) {
    const pad = (/** @type {number} */ count) => String(count).padStart(2, "0");
    const minutes = Math.floor(seconds / 60);
    const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`;
    return `${lead}:${pad(seconds % 60)}`;
}

/**
 * As the editor shows it: a time, or else three digits or a whole number.
 * @param {number} thousandths
 */
export function showWeight(thousandths) {
    if (world.speed !== undefined) {
        return spellTime(Math.round(Math.round(thousandths / world.speed) / 1000));
    }
    let step = 1;
    while (step < 1000 && thousandths >= 1000 * step) {
        step *= 10;
    }
    return String((Math.round(thousandths / step) * step) / 1000);
}
