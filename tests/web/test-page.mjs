// Exported pages in Chromium, with real clicks and keys.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runCli, scratch, source, startBrowser } from "./harness.mjs";

/** @typedef {import("playwright-core").Page} Page */

const TRICKY = `</script><!--<script><img src="x" onerror="alert(1)"> &amp; %s $& @DATA@ "盐洞"`;
const TRICKY_ID = "a+b&to=#%</script>";

/**
 * Returns the page's address.
 * @param {string} name
 * @param {object} world
 */
function exportWorld(name, world) {
    writeFileSync(join(scratch, `${name}.waygate`), JSON.stringify({ waygate: 2, ...world }));
    runCli(["render", `${name}.waygate`, `${name}.html`]);
    return String(pathToFileURL(join(scratch, `${name}.html`)));
}

/**
 * A ring with chords, and few distinct costs and cells, so that there are ties.
 * @param {number} seed
 * @param {string} model
 */
function makeRandomWorld(seed, model) {
    const roll = (/** @type {number} */ sides) => (seed = (seed * 48271) % 2147483647) % sides;
    const ids = Array.from({ length: 12 }, (_, i) => (i % 2 ? `m${i}` : 100 + i));
    const cell = () => [roll(4) * 5, roll(4) * 5];
    const maps = ids.map((id, i) => ({ id, size: [20, 20], start: cell(), enabled: i !== 5 }));
    const portals = Array.from({ length: 28 }, (_, i) => ({
        id: 100 - i,
        from: ids[i < ids.length ? i : roll(ids.length)],
        to: ids[i < ids.length ? (i + 1) % ids.length : roll(ids.length)],
        at: cell(),
        land: cell(),
        cost: roll(4) * 0.125,
        enabled: roll(10) > 0,
    }));
    const ends = () => [String(ids[roll(ids.length)]), String(ids[roll(ids.length)])];
    return { world: { model, maps, portals }, pairs: Array.from({ length: 10 }, ends) };
}

/** @type {(page: Page, field: string, text: string) => Promise<void>} */
async function pick(page, field, text) {
    await page.click(field);
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText(text);
    await page.keyboard.press("Enter");
}

/** @type {(page: Page) => Promise<{weight: number | null, portals: number[]}>} */
function readRoute(page) {
    return page.evaluate(() => {
        const weight = document.querySelector("#summary data")?.getAttribute("value");
        const steps = [...document.querySelectorAll("#steps [data-portal]")];
        return {
            weight: weight ? Number(weight) : null,
            portals: steps.map((step) => Number(step.getAttribute("data-portal"))),
        };
    });
}

/** @type {(page: Page) => Promise<[number, number]>} */
async function findMiddle(page) {
    const box = await page.locator("#picture").boundingBox();
    assert.ok(box);
    return [box.x + box.width / 2, box.y + box.height / 2];
}

/** @type {(page: Page) => Promise<string | null>} */
async function readChosen(page) {
    return (await page.isVisible("#details")) ? page.textContent("#map-heading") : null;
}

/** @type {(page: Page, canvas: string, colour: number) => Promise<number>} */
function countPixels(page, canvas, colour) {
    return page
        .locator(canvas)
        .evaluate(async (/** @type {HTMLCanvasElement} */ element, wanted) => {
            await new Promise(requestAnimationFrame);
            const data = element
                .getContext("2d")
                ?.getImageData(0, 0, element.width, element.height).data;
            let count = 0;
            for (let i = 0; data && i < data.length; i += 4) {
                count += Number(((data[i] << 16) | (data[i + 1] << 8) | data[i + 2]) === wanted);
            }
            return count;
        }, colour);
}

let sampleAddress = "";

/** @type {(page: Page, link: string) => Promise<void>} */
async function openSample(page, link) {
    if (!sampleAddress) {
        const sample = join(source, "data/samples/saltmarsh.waygate");
        runCli(["render", sample, "sample.html", "--model", "walk"]);
        sampleAddress = String(pathToFileURL(join(scratch, "sample.html")));
    }
    await page.goto(sampleAddress + link);
    await page.waitForFunction(() => performance.getEntriesByName("ready").length > 0);
}

/** @type {Record<string, (page: Page) => Promise<void>>} */
const cases = {
    async "routes equal the command line's"(page) {
        let steps = 0;
        for (const [i, model] of ["hops", "cost", "start", "walk"].entries()) {
            const { world, pairs } = makeRandomWorld(1234 + i, model);
            const address = exportWorld(model, world);
            for (const [n, [from, to]] of pairs.entries()) {
                await page.goto(n === 0 ? address : `${address}#from=${from}&to=${to}`);
                if (n === 0) {
                    await pick(page, "#from", from);
                    await pick(page, "#to", to);
                }
                await page.waitForFunction(
                    (ends) =>
                        String(
                            ["from", "to"]
                                .map((id) => document.querySelector(`input#${id}`))
                                .map((input) => /** @type {HTMLInputElement} */ (input).value),
                        ) === ends,
                    String([from, to]),
                );
                /** @type {{weight: number | null, steps: {portal: number}[]}} */
                const route = JSON.parse(runCli(["route", `${model}.waygate`, from, to, "--json"]));
                const portals = route.steps.map(({ portal }) => portal);
                assert.deepEqual(await readRoute(page), { weight: route.weight, portals });
                steps += portals.length;
            }
        }
        assert.ok(steps > 30, `only ${steps} steps were compared`);
    },

    async "names and notes stay text, and a link keeps any id"(page) {
        const own = { note: TRICKY, extra: { [TRICKY]: TRICKY } };
        await page.goto(
            exportWorld("tricky", {
                name: TRICKY,
                speed: 2,
                maps: [
                    { id: TRICKY_ID, name: TRICKY, region: TRICKY, ...own },
                    { id: "__proto__" },
                ],
                portals: [
                    { id: 1, from: TRICKY_ID, to: "__proto__", name: TRICKY, cost: 551, ...own },
                    { id: 2, from: TRICKY_ID, to: "gone" },
                ],
            }),
        );
        assert.equal(await page.title(), TRICKY);
        await pick(page, "#search", "盐洞");
        assert.equal(await readChosen(page), TRICKY);
        assert.deepEqual(
            await page.locator("#details > .note, dt, dd").allTextContents(),
            Array(5).fill(TRICKY),
        );
        await page.getByText("From here").click();
        await pick(page, "#to", "proto");
        await page.reload();
        assert.deepEqual(await readRoute(page), { weight: 551, portals: [1] });
        assert.equal(await page.textContent("#summary data"), "4:36");
        assert.equal(await page.locator("img").count(), 0);
        await page.click("#swap");
        assert.equal(
            await page.textContent("#summary"),
            `There is no way from __proto__ to ${TRICKY}.`,
        );
    },

    async "a unit agrees with its number"(page) {
        const address = exportWorld("units", {
            model: "walk",
            maps: [{ id: 1 }, { id: 2 }, { id: 3 }],
            portals: [1, 2].map((id) => ({ id, from: id, to: id + 1, cost: id })),
        });
        await page.goto(`${address}#from=1&to=2`);
        assert.equal(await page.textContent("#summary data"), "1 cell");
        await pick(page, "#to", "3");
        assert.equal(await page.textContent("#summary data"), "3 cells");
    },

    async "a bad link is said, and the page works on"(page) {
        await openSample(page, "#from=Harbour&to=%3Cb%3EAtlantis%E0&form=1");
        assert.equal(
            await page.textContent("#problem"),
            "This link names the map “<b>Atlantis\ufffd”, which is not in this world.\n" +
                "This link has a part that is not understood: “form=1”.",
        );
        await pick(page, "#to", "monas");
        assert.equal(await page.textContent("#problem"), "");
        assert.equal(new URL(page.url()).hash, "#from=1001&to=3003");
    },

    async "the picture follows the mouse in both styles"(page) {
        for (const style of ["graph", "atlas"]) {
            await openSample(page, `?${style}#map=1002&style=${style}`);
            const [x, y] = await findMiddle(page);
            await page.keyboard.press("Escape");
            assert.equal(await readChosen(page), null);
            await page.mouse.move(x, y);
            await page.mouse.down();
            await page.mouse.move(x - 80, y - 60, { steps: 2 });
            await page.mouse.up();
            assert.equal(await readChosen(page), null);
            for (let i = 0; i < 3; i++) {
                await page.mouse.wheel(0, 140);
            }
            await page.mouse.click(x - 80, y - 60);
            assert.equal(await readChosen(page), "Market");
            await page.mouse.click(x - 80, y + 40);
            assert.notEqual(await readChosen(page), "Market");
        }
    },

    async "the keyboard does it all, and every control has a name"(page) {
        await openSample(page, "");
        await page.keyboard.type("/LIGHTH\n");
        assert.equal(await readChosen(page), "Lighthouse");
        for (const key of ["Tab", "Tab", "Enter"]) {
            await page.keyboard.press(key);
        }
        assert.equal(await page.inputValue("#from"), "Lighthouse");
        await page.focus("#to");
        await page.keyboard.type("harb");
        await page.keyboard.press("Tab");
        assert.equal(new URL(page.url()).hash, "#from=1003&to=1001");
        await page.locator("#steps button").last().press("Enter");
        for (const key of ["ArrowDown", "ArrowDown", "+", "-", "ArrowUp", "ArrowUp", "Enter"]) {
            await page.press("#picture", key);
        }
        assert.equal(await readChosen(page), "Harbour");
        const tree = await page.locator("body").ariaSnapshot();
        assert.match(tree, /combobox "From"/);
        assert.doesNotMatch(tree, /- (button|combobox|application|heading)(:| \[|$)/m);
    },

    async "a phone pinches and taps, and nothing is too wide"(page) {
        await page.setViewportSize({ width: 360, height: 740 });
        await openSample(page, "#map=1002");
        const [x, y] = await findMiddle(page);
        await page.tap("#close");
        const session = await page.context().newCDPSession(page);
        /** @type {(type: "touchStart" | "touchMove" | "touchEnd", offsets: number[]) => Promise<unknown>} */
        const touch = (type, offsets) =>
            session.send("Input.dispatchTouchEvent", {
                type,
                touchPoints: offsets.map((offset, id) => ({ x: x + offset, y, id })),
            });
        await touch("touchStart", [-30, 30]);
        await touch("touchMove", [-90, 90]);
        await touch("touchEnd", []);
        assert.equal(await readChosen(page), null);
        // Before the pinch this was off the card.
        await page.touchscreen.tap(x, y + 45);
        assert.equal(await readChosen(page), "Market");
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    },

    async "a dark page draws its route, and prints it light"(page) {
        const [lightAccent, darkAccent, darkPaper] = [0x1c71d8, 0x78aeed, 0x1e1e1e];
        await page.emulateMedia({ colorScheme: "dark" });
        await openSample(page, "#from=1001&to=3003&style=atlas");
        assert.ok((await countPixels(page, "#picture", darkAccent)) > 500);
        assert.match((await page.pdf()).toString("latin1"), /\/Count 1\b/);
        assert.ok((await countPixels(page, "#printout", lightAccent)) > 500);
        assert.equal(await countPixels(page, "#printout", darkPaper), 0);
        await page.click("#clear");
        assert.equal(await countPixels(page, "#picture", darkAccent), 0);
        assert.ok((await countPixels(page, "#picture", darkPaper)) > 10000);
    },
};

const browser = await startBrowser();
if (typeof browser === "string") {
    console.log(`1..0 # SKIP ${browser}`);
    process.exit();
}
console.log(`1..${Object.keys(cases).length}`);
for (const [i, [name, run]] of Object.entries(cases).entries()) {
    const page = await browser.newPage({
        viewport: { width: 1200, height: 700 },
        hasTouch: name.includes("phone"),
    });
    /** @type {string[]} In every case: any request but for the page, and any error in it. */
    const faults = [];
    page.setDefaultTimeout(120_000);
    page.on(
        "request",
        (request) =>
            request.isNavigationRequest() ||
            request.url().startsWith("data:") ||
            faults.push(request.url()),
    );
    page.on("pageerror", (error) => faults.push(String(error.stack)));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    try {
        await run(page);
        assert.deepEqual(faults, []);
        console.log(`ok ${i + 1} ${name}`);
    } catch (error) {
        console.log(`not ok ${i + 1} ${name}`);
        console.error(error, faults);
        process.exitCode = 1;
    }
    await page.close();
}
await browser.close();
