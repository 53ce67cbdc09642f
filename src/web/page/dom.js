// Elements. Text only ever enters the page as text nodes and attribute values.
import { world } from "./data.js";
import { nameOf, say } from "./words.js";

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {HTMLElement} Type
 * @param {string} id
 * @param {new () => Type} type
 */
export function findAs(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type)) {
        throw new Error(`No element ${id}`);
    }
    return found;
}

/** @param {string} id */
export function find(id) {
    return findAs(id, HTMLElement);
}

/**
 * @param {HTMLElement} parent
 * @param {...Child} children Those that are false, empty or undefined are left out.
 */
export function fill(parent, ...children) {
    parent.textContent = "";
    for (const child of children) {
        if (child) {
            parent.append(child);
        }
    }
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...Child} children
 */
export function make(tag, attributes, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
        element.setAttribute(name, value);
    }
    fill(element, ...children);
    return element;
}

/**
 * @param {Record<string, string>} attributes
 * @param {() => void} action
 * @param {...Child} children
 */
export function makeButton(attributes, action, ...children) {
    const button = make("button", attributes, ...children);
    button.addEventListener("click", action);
    return button;
}

/** @param {number} map */
export function makeDot(map) {
    return make("span", {
        class: "dot",
        style: `background: ${world.maps[map]?.colour ?? "none"}`,
    });
}

/**
 * A map's title over some lines of detail.
 * @param {number} map
 * @param {...Child} lines
 */
export function makeWords(map, ...lines) {
    return make("span", { class: "words" }, make("span", {}, nameOf(map)), ...lines);
}

/**
 * Its id and region, where they say more than its title.
 * @param {number} map
 * @param {string} title
 */
export function makeSubtitle(map, title = nameOf(map)) {
    const { id, region, isDisabled } = world.maps[map];
    const parts = [id, region, isDisabled && say("disabled")].filter(
        (part) => part && part !== title && !title.endsWith(`(${part})`),
    );
    return parts.length > 0 && make("span", { class: "faint" }, parts.join(" · "));
}

/** Gives the template's elements the words that they ask for. */
export function translateTemplate() {
    for (const element of document.body.querySelectorAll("*")) {
        const { text, label, placeholder } = element instanceof HTMLElement ? element.dataset : {};
        if (text) {
            element.textContent = say(text);
        }
        if (label) {
            element.setAttribute("aria-label", say(label));
        }
        if (label && element instanceof HTMLButtonElement) {
            element.title = say(label);
        }
        if (placeholder) {
            element.setAttribute("placeholder", say(placeholder));
        }
    }
}
