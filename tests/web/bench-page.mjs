// The size of Ragnarok's page, and how soon it answers.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runCli, scratch, startBrowser } from "./harness.mjs";

/** @type {(what: string, figure: number, most: number, unit: string) => void} */
const report = (what, figure, most, unit) =>
    console.log(
        `${figure <= most ? "met   " : "MISSED"} ${what}: ${figure.toFixed(2)} ${unit} (at most ${most})`,
    );

const world = join(process.env.WAYGATE_TEST_WORLDS ?? "", "ragnarok/tables/portals.txt");
const browser = existsSync(world) ? await startBrowser() : "WAYGATE_TEST_WORLDS has no Ragnarok";
if (typeof browser === "string") {
    console.log(`skipped: ${browser}`);
    process.exit();
}

const file = join(scratch, "ragnarok.html");
runCli(["render", world, file, "--model", "walk"]);
report("web page, Ragnarok, walk", statSync(file).size / 1e6, 5, "MB");

for (const style of ["graph", "atlas"]) {
    let best = Infinity;
    for (let run = 0; run < 5; run++) {
        const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
        const session = await page.context().newCDPSession(page);
        await session.send("Performance.enable");
        await page.goto(`${pathToFileURL(file)}#from=prontera&to=yuno&style=${style}`);
        const ready = await page.waitForFunction(
            () => performance.getEntriesByName("ready")[0]?.startTime,
        );
        const { metrics } = await session.send("Performance.getMetrics");
        const worked = metrics.find(({ name }) => name === "ProcessTime")?.value ?? NaN;
        const isWall = process.env.WAYGATE_BENCHMARK_CLOCK !== "cpu";
        best = Math.min(best, isWall ? await ready.jsonValue() : worked * 1000);
        await page.close();
    }
    report(`opening it on a route, ${style}, until all is drawn`, best / 1000, 1, "s");
}
await browser.close();
