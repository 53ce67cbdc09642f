// Uses PortalModel as the classic client's callers do.
import { MapId, PortalModel, closePortal, setOrderIdBase } from "./routes";

declare const console: { log(...words: string[]): void };

function show(title: string, value: unknown): void {
    console.log(title, JSON.stringify(value));
}

let here: MapId = 1;
const model = new PortalModel(() => here);
model.Init();
model.Init();
setOrderIdBase(100);

const between = (from: MapId, to: MapId) => model.mapPortalDic.Get(from)?.Get(to)?.GetOrderId();
const toward = (to: MapId) => model.goToMapid(to)?.GetOrderId();

show("maps", model.mapSceneDic.GetKeys());
show("targets", [1, 2, "__proto__"].map((id) => model.mapSceneDic.Get(id)));
show("contains", [1, "2", "__proto__", "toString"].map((id) => model.mapPortalDic.ContainsKey(id)));
show("portals", [between(1, 2), between(2, "__proto__"), between(1, "__proto__")]);

const going = [toward("__proto__"), toward(1), toward(99)];
here = 2;
show("going", going.concat(toward("__proto__")));

here = 1;
closePortal(2);
show("closed", [toward(2), between(1, 2)]);
