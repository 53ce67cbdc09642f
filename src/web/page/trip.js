// A route from the exported table, in the page's own terms.
import { portalIndex, world } from "./data.js";
import { Routes } from "./routes.js";

/**
 * @typedef {object} Trip Weights are in thousandths.
 * @property {number[]} maps All that it passes, with both ends.
 * @property {{portal: number, weight: number}[]} steps
 * @property {number} weight
 */

/**
 * @param {number} from
 * @param {number} to
 * @returns {Trip | null}
 */
export function findTrip(from, to) {
    const start = world.maps[from].id;
    const goal = world.maps[to].id;
    const total = Routes.weight(start, goal);
    if (total === null) {
        return null;
    }
    const weight = Math.round(total * 1000);
    let left = weight;
    const steps = Routes.route(start, goal).map(({ id, gotoMapId }) => {
        const before = left;
        left = Math.round((Routes.weight(gotoMapId, goal, id) ?? 0) * 1000);
        return { portal: portalIndex.get(id) ?? -1, weight: before - left };
    });
    return { maps: [from, ...steps.map(({ portal }) => world.portals[portal].to)], steps, weight };
}
