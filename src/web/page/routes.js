/*! Compiled from export/readers/routes.ts.in by build-aux/check-web --write. Do not edit. */
import { table } from "./data.js";
export var Routes;
(function (Routes) {
    Routes.model = table.model;
    Routes.profile = table.profile;
    function nextPortal(from, to, via) {
        const area = openArea(from);
        const goal = openArea(to);
        const door = area && goal && nextHop(area, placeAfter(via, area), goal);
        return door ? describe(door) : null;
    }
    Routes.nextPortal = nextPortal;
    function route(from, to, via) {
        const steps = [];
        follow(from, to, via, steps);
        return steps.map(describe);
    }
    Routes.route = route;
    function weight(from, to, via) {
        const found = follow(from, to, via);
        return found ? found.weight / 1000 : null;
    }
    Routes.weight = weight;
    function nearest(from, candidates, via) {
        let best = null;
        for (let i = 0; i < candidates.length; i++) {
            const found = follow(from, candidates[i], via);
            if (found && (!best || (compare(found, best) || found.goal.index - best.goal.index) < 0)) {
                best = found;
            }
        }
        return best ? best.goal.id : null;
    }
    Routes.nearest = nearest;
    function closePortal(id, closed = true) {
        setClosed(doorById[id], closed);
    }
    Routes.closePortal = closePortal;
    function closeMap(id, closed = true) {
        setClosed(areaById[id], closed);
    }
    Routes.closeMap = closeMap;
    function setOrderIdBase(base) {
        orderIdBase = base;
    }
    Routes.setOrderIdBase = setOrderIdBase;
    class ClassicPortal {
        constructor(portal) {
            this.id = portal.id;
            this.x = portal.x;
            this.y = portal.y;
            this.gotoMapId = portal.gotoMapId;
            this.orderId = portal.orderId;
        }
        GetOrderId() {
            return orderIdBase + this.id;
        }
    }
    Routes.ClassicPortal = ClassicPortal;
    class MapDictionary {
        constructor() {
            this.keys = [];
            this.values = Object.create(null);
        }
        Get(key) {
            const value = this.values[key];
            return value === undefined ? null : value;
        }
        Set(key, value) {
            if (!this.ContainsKey(key)) {
                this.keys.push(key);
            }
            this.values[key] = value;
        }
        ContainsKey(key) {
            return this.values[key] !== undefined;
        }
        GetKeys() {
            return this.keys.slice();
        }
    }
    Routes.MapDictionary = MapDictionary;
    class PortalModel {
        constructor(currentMap, arrivedBy) {
            this.mapSceneDic = new MapDictionary();
            this.mapPortalDic = new MapDictionary();
            this.currentMap = currentMap;
            this.arrivedBy = arrivedBy;
        }
        Init() {
            for (const area of areas.filter((each) => each.doors.length > 0)) {
                const lightest = Object.create(null);
                const portals = new MapDictionary();
                for (const door of area.doors) {
                    const step = stepWeight(0, door);
                    const rank = step < 0 ? Infinity : step;
                    const known = lightest[door.to.id];
                    if (known === undefined || rank < known) {
                        lightest[door.to.id] = rank;
                        portals.Set(door.to.id, new ClassicPortal(describe(door)));
                    }
                }
                this.mapSceneDic.Set(area.id, portals.GetKeys());
                this.mapPortalDic.Set(area.id, portals);
            }
        }
        goToMapid(goMapId) {
            const portal = nextPortal(this.currentMap(), goMapId, this.arrivedBy && this.arrivedBy());
            return portal && new ClassicPortal(portal);
        }
    }
    Routes.PortalModel = PortalModel;
    const areas = [];
    const areaById = Object.create(null);
    const doorById = Object.create(null);
    const entrances = [];
    let orderIdBase = 0;
    let closures = 0;
    let detours = [];
    function compare(a, b) {
        return a.weight - b.weight || a.hops - b.hops;
    }
    function describe({ id, x, y, to }) {
        return { id, x, y, gotoMapId: to.id, orderId: orderIdBase + id };
    }
    function openArea(id) {
        const area = areaById[id];
        return area && !area.closed ? area : undefined;
    }
    function placeAfter(via, area) {
        const door = via ? doorById[via] : undefined;
        return door && door.to === area ? door.landing : 0;
    }
    function nextHop(area, place, goal) {
        if (closures === 0) {
            return packedHop(area, place, goal);
        }
        const doors = detours[goal.index] || (detours[goal.index] = search(goal));
        return doors[area.firstPlace + place];
    }
    function follow(from, to, via, steps) {
        let area = openArea(from);
        const goal = openArea(to);
        if (!area || !goal) {
            return null;
        }
        const trip = { goal, weight: 0, hops: 0 };
        for (let place = placeAfter(via, area); area !== goal; trip.hops++) {
            const door = nextHop(area, place, goal);
            if (!door) {
                return null;
            }
            if (steps) {
                steps.push(door);
            }
            trip.weight += stepWeight(place, door);
            area = door.to;
            place = door.landing;
        }
        return trip;
    }
    function setClosed(thing, closed) {
        if (thing && thing.closed !== closed) {
            thing.closed = closed;
            closures += closed ? 1 : -1;
            detours = [];
        }
    }
    function heapPush(heap, label) {
        let i = heap.length;
        for (; i > 0 && compare(label, heap[(i - 1) >> 1]) < 0; i = (i - 1) >> 1) {
            heap[i] = heap[(i - 1) >> 1];
        }
        heap[i] = label;
    }
    function heapPop(heap) {
        const best = heap[0];
        const last = heap.pop();
        let i = 0;
        for (let child = 1; child < heap.length; i = child, child = 2 * i + 1) {
            if (child + 1 < heap.length && compare(heap[child + 1], heap[child]) < 0) {
                child++;
            }
            if (compare(heap[child], last) >= 0) {
                break;
            }
            heap[i] = heap[child];
        }
        if (heap.length > 0) {
            heap[i] = last;
        }
        return best;
    }
    function search(goal) {
        const labels = new Array(entrances.length);
        const doors = new Array(entrances.length);
        const heap = [];
        const stepBack = (after, door) => {
            for (let i = 0; i < door.from.places; i++) {
                const step = stepWeight(i, door);
                if (step < 0) {
                    continue;
                }
                const place = door.from.firstPlace + i;
                const label = { place, weight: after.weight + step, hops: after.hops + 1 };
                const known = labels[place];
                const order = known ? compare(label, known) : -1;
                if (order < 0) {
                    heapPush(heap, (labels[place] = label));
                }
                if (order < 0 || (order === 0 && door.id < doors[place].id)) {
                    doors[place] = door;
                }
            }
        };
        for (let place = goal.firstPlace; place < goal.firstPlace + goal.places; place++) {
            heapPush(heap, (labels[place] = { place, weight: 0, hops: 0 }));
        }
        while (heap.length > 0) {
            const label = heapPop(heap);
            if (label !== labels[label.place]) {
                continue;
            }
            for (const door of entrances[label.place]) {
                if (!door.closed && !door.from.closed) {
                    stepBack(label, door);
                }
            }
        }
        return doors;
    }
    const LINE_LENGTH = 96;
    const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    function readBits(area, start, count) {
        let value = 0;
        for (let digit = Math.floor(start / 6), left = 6 - (start % 6); count > 0; digit++, left = 6) {
            const line = PACKED[area.firstLine + Math.floor(digit / LINE_LENGTH)];
            const bits = DIGITS.indexOf(line.charAt(digit % LINE_LENGTH)) & ((1 << left) - 1);
            const taken = Math.min(count, left);
            value = value * (1 << taken) + (bits >> (left - taken));
            count -= taken;
        }
        return value;
    }
    function weightStart(area, place, exit) {
        return areas.length * area.patternBits + (place * area.doors.length + exit) * area.weightBits;
    }
    function stepWeight(place, door) {
        return readBits(door.from, weightStart(door.from, place, door.exit), door.from.weightBits) - 1;
    }
    function packedHop(area, place, goal) {
        const pattern = readBits(area, goal.index * area.patternBits, area.patternBits);
        const patterns = weightStart(area, area.places, 0);
        const start = patterns + (pattern * area.places + place) * area.choiceBits;
        const choice = readBits(area, start, area.choiceBits);
        return choice > 0 ? area.doors[choice - 1] : undefined;
    }
    function loadMap(row, index) {
        const [id, firstPlace, places, , , firstLine, patternBits, weightBits, choiceBits] = row;
        const area = {
            id,
            index,
            firstPlace,
            places,
            doors: [],
            firstLine,
            patternBits,
            weightBits,
            choiceBits,
            closed: false,
        };
        areas.push(area);
        areaById[id] = area;
        for (let place = 0; place < places; place++) {
            entrances.push([]);
        }
    }
    function loadPortal([id, x, y, fromIndex, toIndex, landing]) {
        const from = areas[fromIndex];
        const to = areas[toIndex];
        const door = { id, x, y, from, exit: from.doors.length, to, landing, closed: false };
        doorById[id] = door;
        from.doors.push(door);
        entrances[to.firstPlace + landing].push(door);
    }
    const MAPS = [
        ...table.maps.map((row) => Object.values(row))
    ];
    const PORTALS = [
        ...table.portals.map((row) => Object.values(row))
    ];
    const PACKED = [
        ...table.packed
    ];
    MAPS.forEach(loadMap);
    PORTALS.forEach(loadPortal);
})(Routes || (Routes = {}));
