// Uses the namespace as a client without modules does, beside globals of its own.
declare const console: { log(...words: any[]): void };

// The reader has these names too.
const areas = [1, 3];
class PortalModel extends Waygate.PortalModel {}

function describe(): void {
    const portal: Waygate.Portal | null = new PortalModel(() => areas[0]).goToMapid(areas[1]);
    console.log(portal && portal.id, Waygate.weight(areas[0], areas[1]));
}

describe();
Waygate.closeMap(2);
describe();
