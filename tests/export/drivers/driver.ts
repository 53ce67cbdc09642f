// Answers the questions of quiz.h. Each argument names a compiled table and a .txt of questions.
import type { MapId, Portal } from "./w0";

declare const require: (name: string) => any;
declare const process: { argv: string[]; stdout: { write(text: string): void } };
declare const Buffer: { from(text: string, as: string): { toString(as: string): string } };

function sit(stem: string): string[] {
    const routes: typeof import("./w0") = require(`./${stem}.js`);
    const ids: MapId[] = [];
    const answers: string[] = [];
    const map = (word: string | undefined): MapId => ids[Number(word)]!;
    const portalId = (word: string | undefined) => Number(word) || undefined;
    const orDash = <T>(value: T | null, spell: (value: T) => string | number) =>
        value === null ? "-" : spell(value);
    const spellPortal = (p: Portal) =>
        `${p.id},${p.x ?? "-"},${p.y ?? "-"},${ids.indexOf(p.gotoMapId)},${p.orderId}`;

    function ask(from: MapId, to: MapId, via: number | undefined): string {
        const portal = orDash(routes.nextPortal(from, to, via), spellPortal);
        const classic = new routes.PortalModel(() => from, () => via).goToMapid(to);
        if (orDash(classic, spellPortal) !== portal) {
            return "PortalModel disagrees with nextPortal";
        }
        const steps = routes.route(from, to, via).map((step) => `${step.id} `);
        const weight = orDash(routes.weight(from, to, via), (value) => value.toFixed(3));
        return `${portal}|${steps.join("")}|${weight}`;
    }

    const questions: string = require("fs").readFileSync(`${stem}.txt`, "utf8");
    for (const line of questions.trim().split("\n")) {
        const [command, first = "", second, ...rest] = line.split(" ");
        if (command === "map") {
            const text = first.slice(1);
            ids.push(first[0] === "n" ? Number(text) : Buffer.from(text, "hex").toString("utf8"));
        } else if (command === "base") {
            routes.setOrderIdBase(Number(first));
        } else if (command === "close-portal") {
            routes.closePortal(Number(first), second === "1");
        } else if (command === "close-map") {
            routes.closeMap(map(first), second === "1");
        } else if (command === "settings") {
            const hex = orDash(routes.profile, (name) => Buffer.from(name, "utf8").toString("hex"));
            answers.push(`${routes.model} ${hex}`);
        } else if (command === "ask") {
            answers.push(ask(map(first), map(second), portalId(rest[0])));
        } else {
            const id = routes.nearest(map(first), rest.map(map), portalId(second));
            answers.push(`${orDash(id, (found) => ids.indexOf(found))}`);
        }
    }
    return answers;
}

for (const stem of process.argv.slice(2)) {
    process.stdout.write(sit(stem).join("\n") + "\n");
}
