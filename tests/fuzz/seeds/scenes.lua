return { init = function(g)
g.Scene = { {id = 1, map_id = 5, scene_name = "\84own", exits = {{x = 1.5, y = -2, target = 2}}}, {id = 2, size = f(1, {2}) .. "x"} }
g.Spot = {}
g.Spot[1] = {mapid = 1, pos = {1, 2}, linkto = 2}
for _, v in pairs(g.Scene) do g.ById[v.id] = v end end }
