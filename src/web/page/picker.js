// A field that finds a map by a part of its name, id, region or marks.
import { rankedMaps, world } from "./data.js";
import { fill, findAs, make, makeDot, makeSubtitle, makeWords } from "./dom.js";
import { nameOf, say } from "./words.js";

const MOST_OFFERS = 40;

/**
 * Without case, accents or the width of its letters.
 * @param {string} text
 */
function simplify(text) {
    return text
        .normalize("NFKD")
        .replace(/[\u0300-\u036f]/g, "")
        .toLowerCase();
}

/**
 * The best first.
 * @param {string} typed
 */
function searchMaps(typed) {
    const wanted = simplify(typed).trim();
    const words = wanted.split(/\s+/);
    /** @type {number[][]} */
    const tiers = [[], [], [], [], []];
    for (const map of rankedMaps) {
        const { id, title, brief, region, marks } = world.maps[map];
        const names = [id, title, brief ?? title, nameOf(map)].map(simplify);
        const all = [...names, simplify([region, ...marks].join(" "))].join(" ");
        const tier = [
            id === typed,
            names.includes(wanted),
            names.some((name) => name.startsWith(wanted)),
            names.some((name) => name.includes(wanted)),
            words.every((word) => all.includes(word)),
        ].indexOf(true);
        tiers[tier]?.push(map);
    }
    return tiers.flat().slice(0, MOST_OFFERS);
}

export class Picker {
    /**
     * @param {string} id Of an input, which becomes a combo box.
     * @param {(map: number) => void} pick Called with -1 when the field is emptied.
     */
    constructor(id, pick) {
        this.pick = pick;
        this.input = findAs(id, HTMLInputElement);
        this.list = make("ul", { id: `${id}-offers`, role: "listbox", tabindex: "-1", hidden: "" });
        /** @type {number[]} */
        this.offers = [];
        this.active = 0;
        this.map = -1;
        const { input, list } = this;
        input.after(list);
        list.setAttribute("aria-label", say(id));
        Object.assign(input, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
        input.setAttribute("role", "combobox");
        input.setAttribute("aria-autocomplete", "list");
        input.setAttribute("aria-controls", list.id);
        input.addEventListener("focus", () => input.select());
        input.addEventListener("input", () => this.offer(input.value));
        input.addEventListener("click", () => list.hidden && this.offer(""));
        input.addEventListener("keydown", (event) => this.takeKey(event));
        input.addEventListener("blur", () => this.leave());
        // The field keeps the focus.
        list.addEventListener("mousedown", (event) => event.preventDefault());
        this.show(-1);
    }

    /** @param {number} map */
    show(map) {
        this.map = map;
        this.input.value = map < 0 ? "" : nameOf(map);
        this.list.hidden = true;
        this.input.setAttribute("aria-expanded", "false");
        this.input.removeAttribute("aria-activedescendant");
    }

    /** @param {number} map */
    accept(map) {
        this.show(this.map);
        if (matchMedia("(pointer: coarse)").matches) {
            this.input.blur();
        }
        this.pick(map);
    }

    /** What was typed does not count unless it is accepted, or is nothing. */
    leave() {
        if (this.input.value === "" && this.map >= 0) {
            this.pick(-1);
        }
        this.show(this.map);
    }

    /** @param {string} typed */
    offer(typed) {
        this.offers = searchMaps(typed);
        const options = this.offers.map((map, i) => {
            const attributes = { id: `${this.list.id}-${i}`, class: "row", role: "option" };
            const option = make("li", attributes, makeDot(map), makeWords(map, makeSubtitle(map)));
            option.addEventListener("click", () => this.accept(map));
            return option;
        });
        const none = make("li", { class: "faint", role: "alert" }, say("noMatch"));
        fill(this.list, ...options, options.length === 0 && none);
        this.list.hidden = false;
        this.input.setAttribute("aria-expanded", "true");
        this.activate(typed === "" ? -1 : 0);
    }

    /** @param {number} index Of an offer, or -1. */
    activate(index) {
        this.active = Math.min(index, this.offers.length - 1);
        this.input.removeAttribute("aria-activedescendant");
        this.list.querySelectorAll("[role=option]").forEach((option, i) => {
            option.setAttribute("aria-selected", String(i === this.active));
            if (i === this.active) {
                this.input.setAttribute("aria-activedescendant", option.id);
                option.scrollIntoView({ block: "nearest" });
            }
        });
    }

    /** @param {KeyboardEvent} event */
    takeKey(event) {
        const isOpen = !this.list.hidden;
        const isAccepting =
            event.key === "Enter" || (event.key === "Tab" && this.input.id !== "search");
        if (event.isComposing) {
            return;
        }
        if (event.key === "ArrowDown" || event.key === "ArrowUp") {
            event.preventDefault();
            if (!isOpen) {
                this.offer("");
            }
            this.activate(Math.max(0, this.active + (event.key === "ArrowDown" ? 1 : -1)));
        } else if (isOpen && isAccepting && this.active >= 0) {
            this.accept(this.offers[this.active]);
        } else if (isOpen && event.key === "Escape") {
            event.stopPropagation();
            this.show(this.map);
        }
    }
}
